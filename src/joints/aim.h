// The kinds of row that the forms are made of.
#pragma once

#include "joints/forms.h"

JointRow *aim_along(Aim *aim, const WideVec *direction);
JointRow *aim_about(Aim *aim, const WideVec *axis, Wide angle);
// Along each of the world's axes.
void aim_point(Aim *aim);
// About each of the joint's axes, by the parts of a rotation.
void aim_turn(Aim *aim, const WideRot *turn);

// A vector over the next move: its rate of change now, and what curving adds to that on the mean.
typedef struct Travel {
    WideVec now, speed, curve;
} Travel;

// That of a vector that turns with one side, and that of the gap.
Travel aim_travel(const Aim *aim, int side, const WideVec *arm);
Travel aim_gap_travel(const Aim *aim);
// The curve of a row that is the dot product of two, and of one that is the length of a line along `way`.
Wide product_curve(const Travel *one, const Travel *other, float substep);
Wide length_curve(const Travel *line, const WideVec *way, Wide length, float substep);
