// The route of a dragged figure: the pointer's path as far as it can be walked, or else the shortest way.
// The server is sent this route, checks it, and walks it.

// In halves of a square. Of two ways, the one that opens no door and braves no trap is taken.
const PRICES = { step: 2, diagonal: 3, jump: 8, door: 60, trap: 400 };
// A pointer that cuts a corner or clips a wall may be this many squares out of its way.
const SLACK = 2;
const SIDES = [[0, -1], [-1, 0], [1, 0], [0, 1]];
const CORNERS = [[-1, -1], [1, -1], [-1, 1], [1, 1]];

const same = (a, b) => a[0] === b[0] && a[1] === b[1];
const plus = ([x, y], [dx, dy]) => [x + dx, y + dy];
const edge = (a, b) => `${Math.min(a[0], b[0])},${Math.min(a[1], b[1])},${a[1] === b[1] ? "E" : "S"}`;

export class Floor {
  // `data` is that of templates/dungeon/following/floor.html. `foes` are squares that bar the way.
  constructor(data, figure, foes) {
    const listed = (name) => data[name].split(" ").filter(Boolean);
    const hands = !listed("noHands").includes(figure);
    this.rows = data.rows.split("/");
    this.closed = new Set(listed("closed"));
    this.shut = new Set([...listed("shut"), ...(hands ? [] : this.closed)]);
    this.blocked = new Set([...listed("blocked"), ...foes.map(String)]);
    this.jumpable = new Set(listed("jumpable"));
    this.trapped = new Set(listed("trapped"));
    this.diagonals = "diagonals" in data;
  }

  joins(a, b) {
    const bits = Number(this.rows[Math.min(a[1], b[1])]?.[Math.min(a[0], b[0])] ?? 0);
    return Boolean(bits & (a[1] === b[1] ? 1 : 2)) && !this.shut.has(edge(a, b));
  }

  // Each move from a square: the squares that it covers, and its price.
  *moves(from) {
    const free = (square) => !this.blocked.has(`${square}`);
    const price = (base, a, b) => base + PRICES.door * this.closed.has(edge(a, b)) + PRICES.trap * this.trapped.has(`${b}`);
    for (const side of SIDES) {
      const next = plus(from, side);
      const beyond = plus(next, side);
      if (!this.joins(from, next)) continue;
      if (free(next)) yield [[next], price(PRICES.step, from, next)];
      if (this.jumpable.has(`${next}`) && this.joins(next, beyond) && free(beyond)) yield [[next, beyond], price(PRICES.jump, next, beyond)];
    }
    for (const [dx, dy] of this.diagonals ? CORNERS : []) {
      const next = plus(from, [dx, dy]);
      const clear = (a, b) => this.joins(a, b) && free(b) && !this.closed.has(edge(a, b));
      const flanks = [plus(from, [dx, 0]), plus(from, [0, dy])];
      if (flanks.every((flank) => clear(from, flank) && clear(flank, next))) yield [[next], PRICES.diagonal + PRICES.trap * this.trapped.has(`${next}`)];
    }
  }

  // The cheapest way of at most so many squares, without its start. Null if there is none.
  way(start, goal, most = Number.POSITIVE_INFINITY) {
    const done = new Set();
    const waiting = [[{ square: start, squares: [], length: 0 }]];
    for (let cost = 0; cost < waiting.length; cost++) {
      for (const node of waiting[cost] ?? []) {
        if (same(node.square, goal)) return unwind(node);
        // Whoever steps into a pit stays there.
        if (done.has(`${node.square}`) || (cost && this.jumpable.has(`${node.square}`))) continue;
        done.add(`${node.square}`);
        for (const [squares, price] of this.moves(node.square)) {
          const length = node.length + squares.length;
          if (length > most) continue;
          waiting[cost + price] ??= [];
          waiting[cost + price].push({ square: squares.at(-1), squares, length, before: node });
        }
      }
    }
    return null;
  }
}

function unwind(last) {
  const legs = [];
  for (let node = last; node; node = node.before) legs.push(node.squares);
  return legs.reverse().flat();
}

export class Route {
  constructor(floor, start) {
    this.floor = floor;
    this.traced = [start];
  }

  // The traced path carried on to a square, if that is close by. Going back along it rubs it out.
  extended(square) {
    const end = this.traced.at(-1);
    const far = Math.abs(square[0] - end[0]) + Math.abs(square[1] - end[1]);
    const leg = this.floor.way(end, square, far) ?? this.floor.way(end, square, far + SLACK);
    if (!leg) return null;
    const path = [...this.traced];
    for (const step of leg) {
      const earlier = path.findIndex((each) => same(each, step));
      if (earlier < 0) path.push(step);
      else path.length = earlier + 1;
    }
    return path;
  }

  pass(square) {
    this.traced = this.extended(square) ?? this.traced;
  }

  // With its start. Null if the figure cannot get there.
  to(square) {
    const [start] = this.traced;
    const followed = this.traced.length > 1 && this.extended(square);
    if (followed) return followed;
    const shortest = this.floor.way(start, square);
    return shortest && [start, ...shortest];
  }
}
