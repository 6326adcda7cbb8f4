import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { World as FlatWorld } from 'carom';
import { axisAngle, rotate, World } from 'carom/3d';
import { below, near, speedOf, steps, times } from '../support/spaces.js';

const G = 9.81;
const DEGREE = Math.PI / 180;
const [WHEELBASE, RADIUS, MASS] = [2.6, 0.35, 1200];
/** The chassis's height at rest, where gravity takes a third of the travel. */
const RIDE = 0.5 + RADIUS - RADIUS / 3;

const wheelsOf = (more, shift = 0) =>
  [0.5, -0.5].flatMap((x) =>
    [0.9, -0.9].map((z) => ({ at: [x * WHEELBASE + shift, -0.5, z], radius: RADIUS, ...more })),
  );

function addCar(world, body, wheels = wheelsOf()) {
  const chassis = world.add({ shape: 'box', width: 4, height: 0.8, depth: 1.8, y: RIDE, mass: MASS, ...body });
  return world.vehicle(chassis, { wheels });
}

function road({ floor, body, wheels } = {}) {
  const world = new World({ gravity: [0, -G, 0] });
  const ground = world.add({ type: 'static', shape: 'box', y: -0.5, width: 900, height: 1, depth: 900, ...floor });
  const car = addCar(world, body, wheels);
  return { world, ground, car, chassis: car.chassis };
}

const tiltOf = ({ rotation }) => Math.acos(Math.min(rotate([0, 1, 0], rotation).y, 1));

describe('a vehicle', () => {
  test('rests level at the sag of its springs, whatever its mass and wherever its wheels are, and sleeps', () => {
    for (const [mass, shift] of [
      [1, 0],
      [1e5, 0.6],
    ]) {
      const { world, car, chassis } = road({ body: { mass, y: 1.5 }, wheels: wheelsOf({ frequency: 2 }, shift) });
      steps(world, 240);
      near(chassis.y, 0.5 + RADIUS - G / (4 * Math.PI) ** 2, 0.002);
      below(tiltOf(chassis), 0.1 * DEGREE);
      assert.ok(chassis.sleeping && car.wheels.every(({ grounded }) => grounded));
      for (const wheel of car.wheels) near(wheel.drawPosition.y, RADIUS, 0.002);
    }
  });

  test('gains speed at `drive` in a straight line, and stops at `brake`', () => {
    for (const drives of [() => true, ({ at }) => at[0] < 0]) {
      const { world, car, chassis } = road({
        wheels: wheelsOf().map((wheel) => ({ ...wheel, drives: drives(wheel) })),
      });
      steps(world, 120);
      car.drive = 4;
      steps(world, 600);
      near(car.speed, 40, 0.1);
      near(chassis.z, 0, 0.01);
      const start = chassis.x;
      Object.assign(car, { drive: 0, brake: 8 });
      steps(world, 400);
      near(chassis.x - start, 40 ** 2 / 16, 1);
      below(speedOf(chassis), 0.001);
    }
  });

  test('turns left about a point abreast of its rear axle, at the wheelbase over the tangent of `steer`', () => {
    for (const steer of [0.1, 0.3, -0.6]) {
      const { world, car, chassis } = road({ body: { vx: 4 } });
      car.steer = steer;
      steps(world, 60);
      const { speed } = car;
      steps(world, 120);
      near(car.speed / chassis.spinY / (WHEELBASE / Math.tan(steer)), 1, 0.02);
      near(car.speed / speed, 1, 0.02);
      for (const { slip } of car.wheels) below(slip, 0.02);
      assert.equal(Math.sign(chassis.z), -Math.sign(steer));
    }
  });

  test('skids in too fast a turn, and stays on its wheels', () => {
    const { world, car, chassis } = road({ body: { vx: 30 } });
    Object.assign(car, { steer: 0.6, drive: 5 });
    steps(world, 20);
    assert.ok(car.wheels[0].slip > 5);
    steps(world, 400, () => below(tiltOf(chassis), 20 * DEGREE));
  });

  test('holds on a 20° slope with the brake on, facing any way, and rolls with it off', () => {
    for (const heading of [0, 1, Math.PI / 2, Math.PI]) {
      const world = new World({ gravity: rotate([0, -G, 0], axisAngle([0, 0, 1], -20 * DEGREE)), sleep: false });
      world.add({ type: 'static', shape: 'box', y: -0.5, width: 90, height: 1, depth: 90 });
      const car = addCar(world, { rotation: axisAngle([0, 1, 0], heading) });
      car.brake = 10;
      steps(world, 180);
      const { x, z } = car.chassis;
      steps(world, 600);
      below(Math.hypot(car.chassis.x - x, car.chassis.z - z), 0.002);
      car.brake = 0;
      steps(world, 60);
      near(car.speed, -G * Math.sin(20 * DEGREE) * Math.cos(heading), 0.1);
    }
  });

  test('lands a jump from a ramp, and a fall of ten metres, and drives on', () => {
    for (const y of [RIDE, 10]) {
      const { world, car, chassis } = road({ body: { x: -20, y, vx: 18 } });
      const ramp = { type: 'static', shape: 'hull', points: [4, -4].flatMap((z) => [0, 0, z, 8, 2, z, 8, 0, z]) };
      if (y === RIDE) world.add(ramp);
      let airborne = 0;
      steps(world, 360, () => (airborne += car.wheels.every(({ grounded }) => !grounded)));
      assert.ok(airborne > 45, `${airborne} steps in the air`);
      near(chassis.y, RIDE, 0.01);
      below(tiltOf(chassis), DEGREE);
      assert.ok(car.speed > 14, `a speed of ${car.speed}`);
    }
  });

  test('pushes a raft back as it drives, and keeps their momentum', () => {
    for (const mass of [100, 5000]) {
      const { world, car, chassis } = road({ floor: { y: -0.7, friction: 0 } });
      const raft = world.add({ shape: 'box', y: -0.1, width: 30, height: 0.2, depth: 4, mass });
      steps(world, 120);
      car.drive = 1;
      steps(world, 60);
      near(chassis.vx, 1, 0.03);
      near((raft.vx * mass) / MASS, -1, 0.03);
    }
  });

  test('tips a see-saw, and crosses a hanging bridge and loose boards', () => {
    const { world, car, chassis } = road({ floor: { y: -1.1 }, body: { x: 2, y: RIDE + 0.1 } });
    const plank = world.add({ shape: 'box', width: 12, height: 0.2, depth: 3, mass: 200 });
    world.join(plank, null, { type: 'hinge', at: [0, 0, 0], axis: [0, 0, 1] });
    car.brake = 5;
    steps(world, 300);
    near(rotate([6, -0.1, 0], plank.rotation).y, -0.6, 0.03);
    below(speedOf(chassis), 0.01);

    const bridge = road({ floor: { x: -450 }, body: { x: -4, vx: 4 } });
    bridge.world.add({ type: 'static', left: 10, top: -1, front: -5, width: 90, height: 1, depth: 10 });
    const board = (x, y, mass) => bridge.world.add({ shape: 'box', x, y, width: 0.98, height: 0.1, depth: 3, mass });
    const boards = times(10, (i) => board(i + 0.5, -0.05, 60));
    [...boards, null].forEach((b, i) => {
      const pair = i ? [boards[i - 1], b] : [b, null];
      bridge.world.join(...pair, { type: 'hinge', at: [i, -0.05, 0], axis: [0, 0, 1] });
    });
    const loose = times(4, (i) => board(14 + 2 * i, 0.05, 2));
    bridge.car.drive = 0.5;
    steps(bridge.world, 400, () => {
      near(bridge.chassis.y, RIDE, 0.7);
      for (const body of [...boards, ...loose]) below(speedOf(body), 6);
    });
    assert.ok(bridge.chassis.x > 25);
  });

  test('rides a moving platform, wakes when its ground goes, and slides on ice', () => {
    const { world, ground, car, chassis } = road({ floor: { type: 'kinematic' } });
    car.brake = 5;
    steps(world, 120);
    assert.ok(chassis.sleeping);
    Object.assign(ground, { vx: 1, vy: 0.5, vz: 1 });
    steps(world, 120);
    for (const axis of ['vx', 'vy', 'vz']) near(chassis[axis], ground[axis], 0.01);
    Object.assign(ground, { friction: 0, vx: 0, vz: 0 });
    steps(world, 60);
    near(chassis.vx, 1, 0.01);

    const parked = road();
    steps(parked.world, 120);
    parked.ground.remove();
    steps(parked.world, 60);
    near(parked.chassis.vy, -G, 0.2);
  });

  test('drives in pixels with y down, along z, on the floor of the bounds, under a sensor', () => {
    const world = new World({ gravity: [0, 1000, 0], bounds: { width: 9000, height: 500, depth: 9000 } });
    world.add({ type: 'static', sensor: true, left: 0, top: 490, front: 0, width: 9000, height: 9, depth: 9000 });
    const chassis = world.add({ shape: 'box', width: 60, height: 20, depth: 120, x: 4000, y: 450, z: 4000 });
    const wheels = [40, -40].flatMap((z) => [30, -30].map((x) => ({ at: [x, 15, z], radius: 12 })));
    const car = world.vehicle(chassis, { wheels, forward: [0, 0, 2], drive: 100, steer: 0.05 });
    steps(world, 120);
    near(car.speed, 200, 25);
    near(chassis.y, 500 - 15 - 8, 0.2);
    assert.ok(chassis.x < 3995, 'up cross forward is -x');
  });

  test('has wheels that roll without sliding, and that steer', () => {
    const { world, car, chassis } = road({ body: { vx: 1 } });
    steps(world, 30);
    const spoke = rotate([0, 1, 0], car.wheels[3].drawRotation);
    near(Math.atan2(spoke.x, spoke.y), chassis.x / RADIUS, 0.01);
    car.steer = 0.3;
    world.step();
    const axle = rotate([0, 0, 1], car.wheels[1].drawRotation);
    near(Math.atan2(axle.x, axle.z), Math.atan(WHEELBASE / (WHEELBASE / Math.tan(0.3) - 0.9)), 0.02);
  });

  test('is part of snapshots, the checksum and the stored format', () => {
    const { world, car, chassis } = road();
    Object.assign(car, { drive: 3, steer: 0.2 });
    car.wheels[1].grip = 2;
    steps(world, 60);
    const [moment, stored, before] = [world.snapshot(), JSON.stringify(world), world.checksum()];
    steps(world, 60);
    const [after, { x }] = [world.checksum(), chassis];
    car.remove();
    const other = world.vehicle(chassis, { wheels: wheelsOf() });
    world.restore(moment);
    assert.deepEqual([car.removed, other.removed, world.vehicles[0] === car], [false, true, true]);
    car.brake = 1;
    assert.notEqual(world.checksum(), before);
    car.brake = 0;
    steps(world, 60);
    assert.equal(world.checksum(), after);

    const loaded = World.fromJSON(stored);
    assert.equal(JSON.stringify(loaded), stored);
    steps(loaded, 60);
    near(loaded.vehicles[0].chassis.x, x, 0.01);
  });

  test('goes with its chassis, and leaves that when it is removed', () => {
    const { world, car, chassis } = road();
    const second = addCar(world, { x: 9 });
    steps(world, 90);
    car.remove();
    second.chassis.remove();
    second.drive = 1;
    steps(world, 90);
    near(chassis.y, 0.4, 0.01);
    assert.deepEqual([car.removed, second.removed, world.vehicles], [true, true, []]);
  });

  test('refuses bad input by name', () => {
    const { world, car, chassis } = road();
    const make = (options) => () => world.vehicle(world.add({ radius: 1 }), options);
    assert.throws(make({ wheels: [] }), /wheels must be a list of 1 to 24/);
    assert.throws(make({ wheels: [{ at: [0, 0, 0] }] }), /wheels\[0\].radius must be a number/);
    assert.throws(make({ wheels: wheelsOf({ at: [0, NaN, 0] }) }), /wheels\[0\].at\[1\] must be a finite/);
    assert.throws(make({ wheels: wheelsOf({ steer: true }) }), /Did you mean "steers"/);
    assert.throws(make({ wheels: wheelsOf(), forward: [0, 1, 0] }), /forward and up must be directions that cross/);
    assert.throws(() => world.vehicle(chassis, { wheels: wheelsOf() }), /has a vehicle/);
    assert.throws(() => (car.steer = 30), /vehicle.steer: steer must be from/);
    assert.throws(() => (car.brake = -1), RangeError);
    assert.throws(() => new FlatWorld().vehicle(), /3D only/);
    assert.deepEqual(world.vehicles, [car]);
  });
});
