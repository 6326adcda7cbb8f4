// Lists the awake joints, and keeps that list with its plan until a joint or one of its bodies changes. The plan is a
// function of what lasts and of nothing else, so a step gives the same bits whether it was kept or made anew.
#include "collision/wake.h"
#include "joints/describe.h"
#include "joints/joints.h"
#include "joints/needs.h"

// What the plan depends on, of a body's flags.
enum { WATCHED = LIVE | AWAKE };

static void wake_pulled(Step *step, const Joint *joint) {
    World *world = step->world;
    for (int side = 0; side < 2; side++) {
        uint32_t body = joint->bodies[side], other = joint->bodies[!side], flags = flags_of(world, other);
        bool pulled =
            other != THE_WORLD && flags & (ACTIVE | MOVED) && (!(flags & DYNAMIC) || is_asleep(flags_of(world, body)));
        if (pulled || joint->driven) sleep_wake_in_step(step, body);
    }
}

void joints_wake(Step *step) {
    if (!step->world->settings.sleep) return;
    ARRAY_EACH (joint, step->world->lasting.joints) {
        if (joint_acts(step->world, joint)) wake_pulled(step, joint);
    }
}

INLINE bool is_moving(const World *world, uint32_t body) {
    return (flags_of(world, body) & (DYNAMIC | AWAKE)) == (DYNAMIC | AWAKE);
}

// Returns the member at one end of an awake joint.
static uint32_t enlist_end(Step *step, const Joint *joint, uint32_t side) {
    const World *world = step->world;
    JointWork *work = &step->joints;
    uint32_t body = joint->bodies[side];
    uint32_t member = body == THE_WORLD ? 0 : islands_enlist(&step->islands, world, body);
    while (work->jointed.count <= member) ARRAY_PUSH(work->jointed) = (Jointed){.body = NONE};
    if (!member) return 0;
    Jointed *jointed = &work->jointed.items[member];
    if (jointed->body == NONE) ARRAY_PUSH(work->listed) = member;
    jointed->body = body;
    jointed->tied |= joint->form == FORM_PULLEY || !is_moving(world, joint->bodies[!side]);
    jointed->pinned |= joint_pins(joint) && !is_moving(world, joint->bodies[!side]);
    jointed->braced |= JOINT_FORMS[joint->form].locks > DIM || joint->form == FORM_SLIDER;
    Vec arm = joint_anchor(joint, side) - body_of(world, body)->centre;
    if (length(arm) <= jointed->arm) return member;
    jointed->arm = length(arm);
    for (int i = 0; i < (DIM == 3); i++) jointed->line[i] = unit_or(arm, ZERO_VEC);
    return member;
}

static void enlist_joint(Step *step, uint32_t id) {
    const World *world = step->world;
    Joint *joint = &world->lasting.joints.items[id];
    uint32_t a = joint->bodies[0], b = joint->bodies[1];
    for (uint32_t side = 0; side < 2; side++) {
        uint32_t body = joint->bodies[side];
        if (body != THE_WORLD && !joint->previous[side])
            ARRAY_PUSH(step->joints.watched) = key_of(body, flags_of(world, body) & WATCHED);
    }
    bool acts = joint_acts(world, joint);
    if (acts && (is_asleep(flags_of(world, a)) || is_asleep(flags_of(world, b)))) return;
    bool moves = acts && (is_moving(world, a) || is_moving(world, b));
    bool pulled =
        acts && joint_type(joint) == CAROM_JOINT_DISTANCE && (body_is_physical(world, a) || body_is_physical(world, b));
    if (!moves && !pulled) {
        memset(joint->load, 0, sizeof joint->load);
        return;
    }
    AwakeJoint awake = {.id = id, .sequence = NONE, .form = joint->form, .pulled = pulled};
    awake.method = moves ? JOINT_ITERATED : JOINT_IDLE;
    for (uint32_t side = 0; side < 2; side++) awake.members[side] = enlist_end(step, joint, side);
    ARRAY_PUSH(step->joints.awake) = awake;
}

static void plan_anew(Step *step, Worker *worker) {
    World *world = step->world;
    JointWork *work = &step->joints;
    world->joints_planned = false; // In case memory runs out.
    work->pins.count = 0;
    work->awake.count = work->watched.count = work->listed.count = work->jointed.count = work->records.count = 0;
    ARRAY_PUSH(work->jointed) = (Jointed){.body = NONE};
    for (uint32_t id = 0; id < world->lasting.joints.count; id++) {
        if (world->lasting.joints.items[id].live) enlist_joint(step, id);
    }
    joints_plan(step, worker);
    ARRAY_EACH (awake, work->awake) {
        awake->record = work->records.count;
        ARRAY_EXTEND(work->records, record_floats(awake));
        joint_describe(step, awake);
    }
    needs_note(step);
    world->joints_planned = true;
}

// Enlists the plan's bodies in the order that made it, and says whether it still holds.
static bool enlist_as_planned(Step *step) {
    const World *world = step->world;
    const JointWork *work = &step->joints;
    if (!world->joints_planned) return false;
    ARRAY_EACH (key, work->watched) {
        if ((flags_of(world, key_high(*key)) & WATCHED) != key_low(*key)) return false;
    }
    ARRAY_EACH (member, work->listed) {
        if (islands_enlist(&step->islands, world, work->jointed.items[*member].body) != *member) return false;
    }
    return true;
}

void joints_enlist(Step *step, Worker *worker) {
    const JointWork *work = &step->joints;
    if (!enlist_as_planned(step)) plan_anew(step, worker);
    uint32_t *parents = step->islands.parents.items;
    ARRAY_EACH (member, work->listed) {
        if (work->jointed.items[*member].mechanism) sets_join(parents, *member, mechanism_of(work, *member)->root);
    }
    ARRAY_EACH (awake, work->awake) {
        const uint32_t *ends = awake->members;
        if (awake->form == FORM_SPRING && work->jointed.items[ends[0]].mechanism &&
            work->jointed.items[ends[1]].mechanism)
            sets_join(parents, ends[0], ends[1]);
    }
}

// A joint's record has the place of its anchor on a static body.
static void note_moved_anchors(World *world) {
    ARRAY_EACH (body, world->lasting.moved) {
        if (!(flags_of(world, *body) & STATIC)) continue;
        for (uint32_t end = body_of(world, *body)->joints; end; end = end_next(world, end))
            joint_at(world, end)->edited = world->joints_edited = true;
    }
}

void joints_begin(Step *step) {
    World *world = step->world;
    JointWork *work = &step->joints;
    if (!work->awake.count) return;
    note_moved_anchors(world);
    work->old_pins = world->joints_edited ? 0 : work->pins.count;
    work->pins.count = 0;
    if (world->joints_edited || work->dragged) {
        // A drag's strength follows the step and gravity.
        ARRAY_EACH (awake, work->awake) {
            if (awake->form == FORM_DRAG || world->lasting.joints.items[awake->id].edited) joint_describe(step, awake);
        }
        needs_note(step);
        world->joints_edited = false;
    }
    needs_measure(step);
}
