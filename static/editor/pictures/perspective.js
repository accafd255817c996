// Where the squares of a flat map fall in a picture that was taken from an angle.

// A function from fractions of the map's width and height to a point among its four corners.
export function projection([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]) {
  const [sx, sy] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (sx * (y3 - y2) - sy * (x3 - x2)) / area;
  const h = ((x1 - x2) * sy - (y1 - y2) * sx) / area;
  return (u, v) => {
    const depth = g * u + h * v + 1;
    const along = (first, across, down) => ((across - first + g * across) * u + (down - first + h * down) * v + first) / depth;
    return [along(x0, x1, x3), along(y0, y1, y3)];
  };
}

// Whether each corner turns clockwise, so that the outline neither crosses nor folds in.
export const isSound = (corners) => corners.every(([x, y], n) => {
  const [[x1, y1], [x2, y2]] = [corners[(n + 1) % 4], corners[(n + 2) % 4]];
  return (x1 - x) * (y2 - y1) - (y1 - y) * (x2 - x1) > 0;
});

export function gridLines(corners, [across, down]) {
  const at = projection(corners);
  const lines = (count, ends) => Array.from({ length: count + 1 }, (_, n) => `M${ends(n / count).join("L")}`).join("");
  return lines(across, (u) => [at(u, 0), at(u, 1)]) + lines(down, (v) => [at(0, v), at(1, v)]);
}

// Quarter turns clockwise after which the map's top edge runs to the right.
export const turnsToUpright = ([[x0, y0], [x1, y1]]) => (4 - Math.round(Math.atan2(y1 - y0, x1 - x0) / (Math.PI / 2))) % 4;
