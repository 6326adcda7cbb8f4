// Round wheels, and what they do to their ground.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { axisAngle, rotate, World } from 'carom/3d';
import { below, near, speedOf, steps, times } from '../support/spaces.js';

const [G, RADIUS, MASS] = [10, 0.35, 1200];
const RIDE = 0.5 + RADIUS - RADIUS / 3;
const FLOOR = { type: 'static', shape: 'box', y: -0.5, width: 200, height: 1, depth: 200 };

function scene(grounds, body, wheel) {
  const world = new World({ gravity: [0, -G, 0] });
  const ground = grounds.map((options) => world.add(options)).at(-1);
  const chassis = world.add({ shape: 'box', width: 3, height: 0.6, depth: 1.8, y: RIDE, mass: MASS, ...body });
  const wheels = [1.3, -1.3].flatMap((x) => [0.9, -0.9].map((z) => ({ at: [x, -0.5, z], radius: RADIUS, ...wheel })));
  return { world, ground, chassis, car: world.vehicle(chassis, { wheels }) };
}

/** A road 8 wide, through these points in x and y. */
const ribbon = (line) => ({
  shape: 'mesh',
  points: line.flatMap(([x, y]) => [x, y, -4, x, y, 4]),
  indices: times(line.length - 1, (i) => [0, 1, 2, 1, 3, 2].map((corner) => 2 * i + corner)).flat(),
});

describe('a wheel', () => {
  const KERBS = {
    boxes: times(8, (i) => ({
      type: 'static',
      left: 3 + i,
      top: 0.15 * i,
      front: -4,
      width: 50,
      height: 0.15,
      depth: 8,
    })),
    'a mesh': [ribbon(times(18, (i) => [3 + (i >> 1), 0.15 * ((i + 1) >> 1)]))],
  };
  for (const [kind, kerbs] of Object.entries(KERBS)) {
    test(`lifts a coasting car over kerbs of ${kind} by no more than its energy allows`, () => {
      for (const vx of [1, 4]) {
        const { world, chassis } = scene([FLOOR, ...kerbs], { vx });
        const energy = () => speedOf(chassis) ** 2 / 2 + G * (chassis.y - RIDE);
        steps(world, 300, () => below(energy(), (1.01 * vx ** 2) / 2));
      }
    });

    test(`meets the edge of ${kind} with its rim`, () => {
      const { world, car, chassis } = scene([FLOOR, ...kerbs], { x: 1.5 });
      car.brake = 50;
      steps(world, 120);
      const { x, y } = car.wheels[0].drawPosition;
      near(Math.hypot(x - 3, y - 0.15), RADIUS, 0.002);
      const rim = chassis.contacts()[0];
      near(rim.nx, (x - 3) / RADIUS, 0.01);
      assert.ok(x < 2.9);
    });
  }

  test('on a plank that slides in from the side throws the car no higher than it would stand there', () => {
    for (const height of [0.05, 0.1, 0.2, 0.3]) {
      for (const vz of [3, 8, 20]) {
        const { world, chassis } = scene([FLOOR]);
        steps(world, 60);
        const level = chassis.y;
        world.add({ shape: 'box', x: 1.3, y: height / 2, z: -2, width: 1, height, depth: 1, mass: 4, friction: 0, vz });
        steps(world, 60, () => below(chassis.y - level, height / 4, `the rise from a plank of ${height} at ${vz}`));
      }
    }
  });

  test('stops a fall at 25 alike from any height, with little rebound and no spin', () => {
    for (const y of times(8, (i) => 2 + 0.055 * i)) {
      const { world, chassis } = scene([FLOOR], { y, vy: -25 });
      steps(world, 40, () => {
        below(chassis.vy, 1.5);
        below(Math.hypot(chassis.spinX, chassis.spinZ), 0.05);
      });
    }
  });

  test("keeps a car's energy round a loop, on its stops", () => {
    const angles = times(200, (i) => ((i - 12) * Math.PI) / 128);
    const loop = ribbon(angles.map((angle) => [10 * Math.sin(angle), 10 - 10 * Math.cos(angle)]));
    // At their stops, the hubs are 0.15 below the middle.
    const orbit = Math.sqrt((10 - RADIUS) ** 2 - 1.3 ** 2) - 0.15;
    const { world, chassis } = scene([loop], { y: 10 - orbit, vx: 28, spinZ: 28 / orbit });
    while (chassis.x >= 0 && world.time < 3) {
      world.step();
      assert.deepEqual(chassis.touching(), []);
    }
    near(speedOf(chassis), Math.sqrt(28 ** 2 - 4 * G * orbit), 0.3);
    near(chassis.y, 10 + orbit, 0.03);
  });

  test('keeps a parked car in its place on a turntable', () => {
    const table = { type: 'kinematic', shape: 'cylinder', radius: 10, height: 1, y: -0.5, spinY: 1 };
    const { world, car, chassis } = scene([table], { z: 5, vx: 5, spinY: 1 });
    car.brake = 12;
    const place = () => rotate([chassis.x, 0, chassis.z], axisAngle([0, 1, 0], -world.time));
    steps(world, 60);
    const before = place();
    steps(world, 480);
    below(Math.hypot(place().x - before.x, place().z - before.z), 0.01);
  });

  for (const options of [{ type: 'static' }, { mass: 1 }]) {
    test(`is among the contacts of its chassis and of a plate with ${JSON.stringify(options)}`, () => {
      const plate = { shape: 'box', y: 0.05, width: 5, height: 0.1, depth: 4, ...options };
      const { world, ground, chassis } = scene([FLOOR, plate], { y: 1 });
      steps(world, 240);
      assert.ok(chassis.sleeping);
      for (const [body, other, up] of [
        [chassis, ground, 1],
        [ground, chassis, -1],
      ]) {
        const contacts = body.contacts().filter((contact) => contact.body === other);
        assert.equal(contacts.length, 4);
        for (const { x, y, ny, force } of contacts) {
          near(Math.abs(x), 1.3, 0.01);
          near(y, 0.1, 0.01);
          near((ny * force) / (MASS * G), up / 4, 0.003);
        }
      }
    });
  }

  test("has a brake of its own, which adds to the vehicle's, and is checked and stored", () => {
    const { world, car } = scene([FLOOR], { vx: 10 });
    car.brake = 1;
    for (const wheel of car.wheels.slice(2)) wheel.brake = 4;
    steps(world, 60);
    near(car.speed, 10 - 1 - 4 / 2, 0.05);
    const { wheels } = World.fromJSON(JSON.stringify(world)).vehicles[0];
    assert.deepEqual(
      wheels.map(({ brake }) => brake),
      [0, 0, 4, 4],
    );
    assert.throws(() => (car.wheels[0].brake = -1), /wheel.brake: brake must be from 0/);
    assert.throws(() => scene([], {}, { brake: 'on' }), /wheels\[0\].brake must be a number/);
  });
});
