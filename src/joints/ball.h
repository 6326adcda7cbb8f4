// Ball joints and welds, which hold a point and treat turns about every axis alike.
#pragma once

#include "joints/forms.h"

void pin_aim(Aim *aim);
void weld_aim(Aim *aim);
void bend_describe(Lane *lane);
void bend_aim(Aim *aim);
void socket_describe(Lane *lane);
void socket_aim(Aim *aim);
