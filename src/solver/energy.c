// Passes that lag behind a load, as when a light foot stops a heavy trunk, store the blow and then give it back with
// interest. So a small island that nothing drives is slowed to the energy that it had, and the work of its forces.
#include "solver/energy.h"
#include "model/path.h"

// Larger islands hide such errors among their losses.
enum { MOST_BODIES = 64 };
// The share of its motion's energy that an island may gain in a step. A free swing gains and loses a little in turn,
// and to take only the gains would run it down.
#define LEEWAY 0.01f
// It may also gain this share of the speed of one step's fall, so that what is at rest is left alone.
#define SPARE_FALL 0.2f

// By the member that stands for an island. Energies are doubled, and per unit of that member's mass.
typedef struct Account {
    Vec momentum;
    float mass, before, after, work;
    bool watched;
    bool anchored; // something fixed bears on it, so it need not keep its momentum
} Account;

typedef ARRAY(Account) Accounts;

static bool open_accounts(const Islands *islands, Places members, Account *accounts) {
    bool any = false;
    ARRAY_EACH (i, members) {
        if (islands->members.items[*i].island != *i) continue;
        accounts[*i] = (Account){.watched = islands->sizes.items[*i].bodies <= MOST_BODIES};
        any |= accounts[*i].watched;
    }
    return any;
}

// Notes what a contact or a joint between two members means for their island.
static void note_tie(const Step *step, Account *accounts, const uint32_t ends[2], bool powered) {
    const Member *members = step->islands.members.items;
    int own = members[ends[1]].inverse_mass > 0;
    const Member *other = &members[ends[!own]];
    Account *account = &accounts[members[ends[own]].island];
    if (other->inverse_mass == 0) {
        Velocity velocity = step->islands.bodies.items[ends[!own]].velocity;
        powered |= !vec_is_zero(velocity.linear) || !spin_is_zero(velocity.angular);
        account->anchored = true;
    }
    account->watched &= !powered;
}

static void note_ties(const Step *step, Account *accounts, Places links, Places joints) {
    const World *world = step->world;
    ARRAY_EACH (place, links) {
        const Link *link = &step->islands.links.items[*place];
        uint64_t pair = world->lasting.contacts.items[link->contact].pair;
        bool belt = link->kind > RARE_KINDS && (!vec_is_zero(extras_of(world, key_high(pair))->surface_velocity) ||
                                                !vec_is_zero(extras_of(world, key_low(pair))->surface_velocity));
        note_tie(step, accounts, (uint32_t[]){link->a, link->b}, belt);
    }
    ARRAY_EACH (place, joints) {
        const AwakeJoint *awake = &step->joints.awake.items[*place];
        const Joint *joint = &world->lasting.joints.items[awake->id];
        note_tie(step, accounts, awake->members, joint->driven || joint->numbers[CAROM_FIELD_FREQUENCY] > 0);
    }
}

// The rest keep to their own paths, whatever the solver made of them.
INLINE bool is_bound(const Islands *islands, uint32_t member) {
    return islands->members.items[member].felt || islands->members.items[member].jointed;
}

static void enter(const Step *step, Account *account, uint32_t index) {
    const Member *member = &step->islands.members.items[index];
    const SolverBody *solved = &step->islands.bodies.items[index];
    const Motion *motion = motion_of(step->world, member->body);
    float mass = step->islands.members.items[member->island].inverse_mass / member->inverse_mass;
    Rot rot = body_of(step->world, member->body)->rot;
    account->before += mass * body_vigour(step->world, member->body, (Velocity){motion->velocity, motion->spin}, rot);
    if (DIM == 3 && member->jointed) rot = rot_compose(rot_from_spin(solved->moved.angular), rot);
    account->after += mass * body_vigour(step->world, member->body, solved->velocity, rot);
    account->work += 2 * mass * dot(member->acceleration.linear, solved->moved.linear);
    account->work += mass * length_squared(member->acceleration.linear) * square(SPARE_FALL * step->seconds);
    account->momentum += solved->velocity.linear * mass;
    account->mass += mass;
}

static void slow(const Account *account, Velocity *velocity) {
    float excess = account->after - account->before * (1 + LEEWAY) - account->work;
    if (!(excess > 0)) return;
    Vec mean = account->anchored ? ZERO_VEC : account->momentum / account->mass;
    float spare = account->after - length_squared(mean) * account->mass;
    float share = spare > excess ? root(1 - excess / spare) : 0;
    *velocity = (Velocity){mean + (velocity->linear - mean) * share, velocity->angular * share};
}

STAGE void energy_limit(Step *step, Worker *worker, Places members, Places links, Places joints) {
    const Islands *islands = &step->islands;
    BORROW(Accounts, accounts, worker);
    ARRAY_RESERVE(*accounts, islands->members.count);
    if (!open_accounts(islands, members, accounts->items)) return;
    note_ties(step, accounts->items, links, joints);
    ARRAY_EACH (i, members) {
        Account *account = &accounts->items[islands->members.items[*i].island];
        if (account->watched && is_bound(islands, *i)) enter(step, account, *i);
    }
    ARRAY_EACH (i, members) {
        const Account *account = &accounts->items[islands->members.items[*i].island];
        if (account->watched) slow(account, &islands->bodies.items[*i].velocity);
    }
}
