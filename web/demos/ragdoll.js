// A ragdoll is capsules and hinges, with limits that keep knees and elbows
// from bending backward. Pick one up and throw it.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 400;

const world = new Carom.World({
  gravity: [0, 700],
  bounds: { width: 640, height: 400 },
});
for (let i = 0; i < 6; i++) {
  const stair = { left: 0, top: 220 + 30 * i, width: 120 + 55 * i, height: 30 };
  world.add({ ...stair, type: 'static', color: '#3d4d68' });
}

const SKIN = '#ffd9b0';
const JEANS = '#5b9dff';

function addRagdoll(tag, x, y, shirt) {
  world.ignore(tag, tag); // Its own limbs pass through each other.

  // A limb's points are its hinge and then its far end.
  function limb(points, radius, color) {
    const capsule = { shape: 'capsule', points, radius };
    return world.add({ ...capsule, x, y, vx: 150, color, tag });
  }
  function hinge(child, parent, min, max) {
    const [start] = child.points;
    const at = [x + start.x, y + start.y];
    world.join(child, parent, { type: 'hinge', at, min, max });
  }

  const chest = limb([0, -40, 0, -18], 13, shirt);
  const hips = limb([0, -14, 0, 4], 12, shirt);
  const head = limb([0, -62, 0, -67], 12, SKIN);
  hinge(hips, chest, -0.5, 0.5);
  hinge(head, chest, -0.6, 0.6);

  for (const side of [-1, 1]) {
    const arm = limb([12 * side, -44, 38 * side, -34], 5.5, shirt);
    const forearm = limb([38 * side, -34, 64 * side, -26], 4.5, SKIN);
    const thigh = limb([7 * side, 10, 14 * side, 44], 7, JEANS);
    const shin = limb([14 * side, 44, 17 * side, 80], 5.5, JEANS);
    hinge(arm, chest, -1.6, 1.6);
    hinge(thigh, hips, -1.2, 1.2);

    // Elbows and knees bend one way only.
    const min = Math.min(0, 2.2 * side);
    const max = Math.max(0, 2.2 * side);
    hinge(forearm, arm, min, max);
    hinge(shin, thigh, min, max);
  }
}
addRagdoll('red', 110, 90, '#ff6b6b');
addRagdoll('amber', 300, 85, '#ffb347');

Carom.run(canvas, world, { background: '#101722', drag: true });
