// Solves a car's springs and tyres together, by sequential impulses that start from the last step's forces.
#include "tyres.h"

// With that start, this many hold a braked car still on a slope.
enum { PASSES = 8 };
// The share of a wheel's rise beyond its travel that one step undoes.
#define RECOVERY 0.1f

float tyre_speed(const Car *car, const Tyre *tyre, int row) {
    Vec own = velocity_at(car->chassis.velocity, tyre->hub - car->chassis.centre);
    Vec ground = velocity_at(tyre->ground->velocity, tyre->point - tyre->ground->centre) + tyre->surface;
    return dot(own - ground, tyre->axes[row]);
}

static float response(const Bearer *bearer, Vec point, Vec axis) {
    Spin lever = cross(point - bearer->centre, axis);
    return bearer->inverse_mass + dot(lever, inertia_apply(bearer->inverse_inertia, lever));
}

static void push(Bearer *bearer, Vec point, Vec impulse, bool felt) {
    Spin moment = cross(point - bearer->centre, impulse);
    bearer->push.linear += impulse;
    bearer->push.angular += moment;
    if (!felt) return;
    bearer->velocity.linear += impulse * bearer->inverse_mass;
    bearer->velocity.angular += inertia_apply(bearer->inverse_inertia, moment);
}

static void set_impulse(Car *car, Tyre *tyre, int row, float total, bool ground_feels) {
    Vec more = tyre->axes[row] * (total - tyre->impulses[row]);
    tyre->impulses[row] = total;
    push(&car->chassis, tyre->hub, more, true);
    push(tyre->ground, tyre->point, -more, ground_feels);
}

// The impulse that would bring the row to this speed.
static float impulse_for(const Car *car, const Tyre *tyre, int row, float speed) {
    return tyre->impulses[row] + (speed - tyre_speed(car, tyre, row)) / tyre->responses[row];
}

// The spring's force is taken at the end of the step, so that no stiffness is too great for it. With the speed v that
// an impulse J leaves, J = h (k (sag - h v) - c v), and v = response (J - rest).
static float load_of(const Car *car, const Tyre *tyre) {
    float h = car->seconds, rest = impulse_for(car, tyre, TYRE_LOAD, 0);
    float drag = h * (h * tyre->stiffness + tyre->damping) * tyre->responses[TYRE_LOAD];
    float spring = tyre->sag > 0 ? (h * tyre->stiffness * tyre->sag + drag * rest) / (1 + drag) : 0;
    float stop = rest - most(tyre->room, RECOVERY * tyre->room) / (h * tyre->responses[TYRE_LOAD]);
    return most(most(spring, stop), 0);
}

static void solve_tyre(Car *car, Tyre *tyre) {
    set_impulse(car, tyre, TYRE_LOAD, load_of(car, tyre), true);
    float ahead = clamp(impulse_for(car, tyre, TYRE_AHEAD, 0), tyre->drive - tyre->brake, tyre->drive + tyre->brake);
    float limit = tyre->grip * tyre->impulses[TYRE_LOAD], side = impulse_for(car, tyre, TYRE_SIDE, 0);
    // Each is cut to the limit first, or a skid's demand, which is all its speed in one step, would leave no drive.
    Vec wanted = vec_within((Vec){ahead, side}, limit);
    wanted *= least(limit * inverse_or_zero(length(wanted)), 1);
    tyre->unmet = ahead - wanted[X];
    set_impulse(car, tyre, TYRE_AHEAD, wanted[X], true);
    set_impulse(car, tyre, TYRE_SIDE, wanted[Y], true);
}

void tyres_solve(Car *car) {
    for (Tyre *tyre = car->tyres; tyre < car->tyres + car->count; tyre++) {
        for (int row = 0; row < TYRE_ROWS && tyre->ground; row++) {
            tyre->responses[row] = response(&car->chassis, tyre->hub, tyre->axes[row]) +
                                   response(tyre->ground, tyre->point, tyre->axes[row]);
            // What the last step's forces do to the ground is already in the velocity that it is expected to have.
            set_impulse(car, tyre, row, tyre->wheel->forces[row] * car->seconds, false);
        }
    }
    for (uint32_t pass = 0; pass < PASSES; pass++) {
        for (uint32_t i = 0; i < car->count; i++) {
            Tyre *tyre = &car->tyres[pass % 2 ? car->count - 1 - i : i]; // To and fro, so that no side is favoured.
            if (tyre->ground) solve_tyre(car, tyre);
        }
    }
}
