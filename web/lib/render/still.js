// Gives a canvas back the size that the page gave it, and keeps its picture.

/**
 * The picture is copied and not painted anew, since the world may be gone by now, and `after` may do more than draw.
 * @param {import('./frame.js').Renderer} renderer
 * @param {import('./host.js').Host} host
 * @param {import('./canvas.js').Fit} fit
 */
export function freeze(renderer, host, fit) {
  const { canvas } = renderer;
  const { width, height } = canvas;
  const isFitted = (width !== fit.width || height !== fit.height) && width && height;
  if (!isFitted) return host.unfit();
  const copy = new OffscreenCanvas(width, height);
  copy.getContext('2d')?.drawImage(canvas, 0, 0);
  host.unfit();
  /** @param {import('./frame.js').Context} ctx */
  function paint(ctx) {
    ctx.save();
    ctx.resetTransform();
    ctx.globalCompositeOperation = 'copy';
    ctx.imageSmoothingQuality = 'high';
    ctx.drawImage(copy, 0, 0, canvas.width, canvas.height);
    ctx.restore();
  }
  renderer.render({ transform: [1, 0, 0, 1, 0, 0], pixel: 1, under: paint, bodies() {}, paint });
}
