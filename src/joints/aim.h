// The kinds of row that the forms are made of.
#pragma once

#include "joints/forms.h"

JointRow *aim_along(Aim *aim, const WideVec *direction);
void aim_about(Aim *aim, const WideVec *axis, Wide angle);
// Along each of the world's axes.
void aim_point(Aim *aim);
// About each of the joint's axes, by the parts of a rotation.
void aim_turn(Aim *aim, const WideRot *turn);
