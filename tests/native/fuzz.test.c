// Gives the fuzz target seeded random bytes, so that it is built and its checks run without libFuzzer.
#include "fuzz.c" // NOLINT(bugprone-suspicious-include)

int main(int count, char **arguments) {
    int runs = count > 1 ? atoi(arguments[1]) : 100; // NOLINT(cert-err34-c): 0 will do for a slip
    uint64_t seed = 1;
    uint8_t bytes[1024];
    for (int run = 0; run < runs; run++) {
        for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = (uint8_t)((seed = seed * 6364136223846793005u + 1) >> 56);
        LLVMFuzzerTestOneInput(bytes, sizeof bytes);
    }
    return 0;
}
