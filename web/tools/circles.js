// Finds files that need each other in a circle.

/**
 * One circle for each edge that closes any, as its files in order, with the first again at the end.
 * @param {Map<string, Iterable<string>>} graph what each file needs
 */
export function circlesIn(graph) {
  /** @type {string[][]} */
  const circles = [];
  const done = new Set();
  /** @type {(file: string, trail: string[]) => void} */
  function visit(file, trail) {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file]);
    else if (!done.has(file)) {
      for (const target of graph.get(file) ?? []) visit(target, [...trail, file]);
      done.add(file);
    }
  }
  for (const file of graph.keys()) visit(file, []);
  return circles;
}
