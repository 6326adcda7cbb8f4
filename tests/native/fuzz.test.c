// Gives the fuzz target seeded random bytes, so that it is built and its checks run without libFuzzer.
#include "fuzz.c" // NOLINT(bugprone-suspicious-include)

int main(void) {
    uint64_t seed = 1;
    uint8_t bytes[1024];
    for (int run = 0; run < 300; run++) {
        for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = (uint8_t)((seed = seed * 6364136223846793005u + 1) >> 56);
        LLVMFuzzerTestOneInput(bytes, sizeof bytes);
    }
    return 0;
}
