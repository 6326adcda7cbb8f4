// Bodies that touch at one instant, and the impulses that end their approach.
#pragma once

#include "model/body.h"

// A cluster stops growing here. What it leaves out is met at the same instant, in a later one. It must hold a
// rack of sixteen with its cushions, and its cost goes as the square. Each body brings a contact, of two points.
enum { CLUSTER_BODIES = 24, CLUSTER_POINTS = 2 * CLUSTER_BODIES };

typedef struct ClusterBody {
    Velocity velocity;
    Inertia inverse_inertia;
    Vec give; // its inverse mass along each of the world's axes
    Vec acceleration;
    Vec borne; // a result: what its supports add to its velocity, evenly over the rest of the step
    float inverse_mass;
    uint32_t body;
} ClusterBody;

typedef struct ClusterPoint {
    ClusterBody *a, *b;
    Vec normal, arm_a, arm_b;
    Vec slide; // of b's surface over a's, as on a conveyor
    float restitution, friction;
    float max_impulse; // for all the points of its pair, or 0 for no limit
    float threshold;   // the approach speed up to which it does not bounce
    float radii[2];    // of the two parts, whose turning moves no surface within those

    // Results.
    float total;  // the impulse along the normal
    float speed;  // of approach, when it first took an impulse
    bool bounced; // or broke
    bool broke;

    // Working values.
    Vec rub;
    float mass, before, impulse;
    float allowed; // an approach that needs no impulse
    bool active;
} ClusterPoint;

typedef struct Cluster {
    ClusterBody bodies[CLUSTER_BODIES];
    ClusterPoint points[CLUSTER_POINTS];
    uint32_t body_count, point_count;
} Cluster;

float cluster_approach(const ClusterPoint *point);
void cluster_solve(Cluster *cluster);
// The same, where a pair may take no more than its max_impulse.
void cluster_solve_limited(Cluster *cluster);
// After that: the points that have not bounced bear their bodies for this long. A path cannot gather spin, so that is
// given at once.
void cluster_bear(Cluster *cluster, float seconds);
