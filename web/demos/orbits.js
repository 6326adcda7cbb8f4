// Two ways to go round: keep an angle and place the point by it, or turn the point a little on every frame.
const canvas = Object.assign(document.querySelector('canvas'), { width: 640, height: 360 });
const [leftSun, rightSun] = [165, 475].map((x) => ({ x, y: 165 }));
const RADIUS = 110;
const SPEED = 1.2; // Radians a second.
let angle = 0;
let turned = { x: rightSun.x + RADIUS, y: rightSun.y };

function drawOrbit(ctx, sun, planet, color, label) {
  ctx.beginPath();
  Carom.trace(ctx, { ...sun, radius: RADIUS });
  Carom.trace(ctx, { shape: 'segment', points: [sun, planet] });
  ctx.strokeStyle = '#33415a';
  ctx.stroke();
  for (const [centre, radius, fill] of [
    [sun, 22, '#ffb347'],
    [planet, 11, color],
  ]) {
    ctx.beginPath();
    Carom.trace(ctx, { ...centre, radius });
    ctx.fillStyle = fill;
    ctx.fill();
  }
  ctx.fillStyle = '#e8eef7';
  ctx.fillText(label, sun.x, 325);
}

Carom.run(canvas, new Carom.World(), {
  background: '#101722',
  after(ctx, seconds) {
    angle = (angle + SPEED * seconds) % (2 * Math.PI);
    const placed = Carom.rotate([leftSun.x + RADIUS, leftSun.y], angle, leftSun);
    turned = Carom.rotate(turned, SPEED * seconds, rightSun);

    Object.assign(ctx, { font: '18px sans-serif', textAlign: 'center', lineWidth: 1.5 });
    drawOrbit(ctx, leftSun, placed, '#5b9dff', `By angle: ${angle.toFixed(2)} radians`);
    drawOrbit(ctx, rightSun, turned, '#2dd4bf', `By rotation: radius ${Carom.distance(turned, rightSun).toFixed(2)}`);
  },
});
