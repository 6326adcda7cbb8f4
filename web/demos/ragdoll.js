// A ragdoll is capsules and hinges, with limits that keep knees and elbows from bending backward. Throw it.
const canvas = Object.assign(document.querySelector('canvas'), { width: 640, height: 400 });
const world = new Carom.World({ gravity: [0, 700], bounds: { top: -300, width: 640, height: 700 } });
for (let i = 0; i < 6; i++) {
  world.add({ type: 'static', left: 0, top: 220 + 30 * i, width: 120 + 55 * i, height: 30, color: '#3d4d68' });
}

function addRagdoll(x, y, shirt) {
  // A limb runs from its hinge on the parent to its far end.
  function limb(parent, [ax, ay], [bx, by], radius, color, min, max) {
    const body = world.add({ shape: 'capsule', x, y, points: [ax, ay, bx, by], radius, color, vx: 150, tag: shirt });
    if (parent) world.join(body, parent, { type: 'hinge', at: [x + ax, y + ay], min, max });
    return body;
  }
  world.ignore(shirt, shirt); // Its own limbs pass through each other.
  const chest = limb(null, [0, -40], [0, -18], 13, shirt);
  const hips = limb(chest, [0, -14], [0, 4], 12, shirt, -0.5, 0.5);
  limb(chest, [0, -62], [0, -67], 12, '#ffd9b0', -0.6, 0.6);
  for (const side of [-1, 1]) {
    const bend = side > 0 ? [0, 2.2] : [-2.2, 0];
    const arm = limb(chest, [12 * side, -44], [38 * side, -34], 5.5, shirt, -1.6, 1.6);
    limb(arm, [38 * side, -34], [64 * side, -26], 4.5, '#ffd9b0', ...bend);
    const thigh = limb(hips, [7 * side, 10], [14 * side, 44], 7, '#5b9dff', -1.2, 1.2);
    limb(thigh, [14 * side, 44], [17 * side, 80], 5.5, '#5b9dff', ...bend);
  }
}
addRagdoll(110, 90, '#ff6b6b');
addRagdoll(300, 20, '#ffb347');

Carom.run(canvas, world, { background: '#101722', drag: true });
