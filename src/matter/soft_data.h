// What is kept for soft bodies.
#pragma once

#include "base/array.h"
#include "carom_soft.h"
#include "model/body.h"

typedef ARRAY(Vec) Vecs;
typedef ARRAY(Box) Boxes;

typedef struct SoftPin {
    Vec at; // in the body's frame, or from the hand
    uint32_t point;
    uint32_t body; // a slot, or NONE for the world
    uint32_t name;
} SoftPin;

typedef ARRAY(SoftPin) SoftPins;

// From where a body is, to where its proxy left off; see soft/proxies.h.
typedef struct SoftLag {
    Velocity by;
    uint32_t body;
} SoftLag;

// What lasts for one: arrays alone, which point at nothing, and then plain numbers.
typedef struct SoftArrays {
    Vecs rest;
    Indices indices, cells; // as in CaromSoftMesh
    SoftPins pins, grip;
    ARRAY(SoftLag) lags;
    Vecs pressed; // within a step, or else empty: the acceleration that particles give each point
    // The rest follow from the mesh; see soft/plan.h.
    Indices skin; // the points that faces have
    ARRAY(struct Face) faces;
    ARRAY(struct Threads) threads;
    ARRAY(struct Cells) bundles;
    ARRAY(WideBox) tree; // scratch, for soft/surface.h
} SoftArrays;

typedef struct SoftNumbers {
    union {
        float options[CAROM_SOFT_FLOATS];
        struct {
            float cloth, inflation, spacing, size, density, mass, friction;
            float frequency, damping_ratio, damping, tear, air, wind[DIM];
        };
    };
    // These follow from the mesh.
    float volume;  // at rest
    float pitch;   // its fastest vibration, as an angular frequency, for a speed of sound of 1
    float compact; // 1 for a square or a cube, and less the more slender it is
    // These last from step to step.
    float filled;  // the volume that it holds, over that at rest
    float give;    // a cloth's threads are as stiff as a substep of this length leaves them. 0 before its first step
    float strain;  // the most in the last step: of a cloth's threads, or how many times as stiff a jelly's cells grew
    float still;   // steps in which no point has gone as far as `creep`
    float tangled; // 1 while it is being drawn out of something; see soft/tangles.h
    float creep;   // within a step
    Vec hand;
} SoftNumbers;

// Scratch for them all: arrays alone. See soft/group.h.
typedef struct SoftWork {
    Keys order, links;
    Indices parents, nodes, places, holders, found, stamps;
    ARRAY(struct Cast) cast;
    ARRAY(struct Outcome) outcomes;
    ARRAY(struct Soft) softs;
    ARRAY(struct Proxy) proxies;
    ARRAY(struct Link) rows;
    ARRAY(struct Tie) ties;
    ARRAY(struct Spans) spans;
    ARRAY(struct Hindrance) hindrances;
    ARRAY(struct Meeting) meetings[2];
    Vecs vectors, face_normals;
    Floats weights;
    Boxes boxes, face_boxes;
    Bytes sharp;
} SoftWork;
