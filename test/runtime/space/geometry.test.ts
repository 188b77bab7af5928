import Flatten from "@flatten-js/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bearing, direction } from "../../../runtime/space/geometry/angles.js";
import { distanceApart, distanceThrough, endOfMove } from "../../../runtime/space/primitives.js";
import { holds } from "../../support/rules.js";

const RULES = `
  terrain Ground { road, hill, river, crops obscures sight, woods blocks sight beyond 5 cm, house blocks sight }
  unit Block { base: base = rectangular_base(4 cm, 2 cm) }
  side { blocks: list of Block }
  example define at(x: fraction, y: fraction) -> position = position(x * 1 cm, y * 1 cm)
  example define box(kind: Ground, x: integer, y: integer, wide: integer, deep: integer, height: length = 0 cm) -> Terrain =
    Terrain(kind, area: [at(x, y), at(x + wide, y), at(x + wide, y + deep), at(x, y + deep)], height: height)
  example procedure block(x: fraction, y: fraction, facing: integer = 0) -> Block {
    let made = Block(position: turned(at(x, y), facing), side: sides[1])
    sides[1].blocks += made
    return made
  }`;

const onTable = (lines, terrain = "") =>
  holds(`game.battlefield = Battlefield(200 cm, 200 cm, [${terrain}])\n${lines}`, RULES);

describe("exact boundaries", () => {
  test.each([0, 17, 30, 45, 90, 133, 271])("exactly 4 cm ahead is outside the zone, facing %i", (facing) =>
    onTable(`
      let one = block(100, 100, ${facing})
      let other = block(20, 20)
      move_to(other, against(other, one, front))
      expect edge_touched(one, other) is front and edge_touched(other, one) is front
      move_to(other, ahead(other, -4 cm))
      expect distance(one, other) is 4 cm and not in_zone(other, one, 4 cm)
      expect within([other], 4 cm, one) is [other]
      move_to(other, ahead(other, 0.01 mm))
      expect in_zone(other, one, 4 cm)
      move_to(other, ahead(other, 0 cm, 4 cm))
      expect not in_zone(other, one, 4 cm)`),
  );

  test("corners that meet touch, on no edge", () =>
    onTable(`
      let one = block(10, 10)
      let other = block(14, 12)
      expect touching(one, other) and edge_touched(one, other) is none and not in_line(one, other)
      expect edge_touched(one, block(6.1, 8)) is rear
      expect distance(one, block(17, 4)) is 5 cm`));

  test("a line is still a line after 360 wheels of 1 degree, and is back where it began", () =>
    onTable(`
      let line = [block(100, 100), block(104, 100), block(108, 100)]
      repeat 360 {
        move_to(line, wheeled(line, 1))
        expect in_line(line[1], line[2]) and in_line(line[2], line[3])
      }
      expect position_of(line[1]) is at(100, 100)`));

  test("a wheel is measured at the outer front corner, and keeps the inner one still", () =>
    onTable(`
      let line = [block(100, 100), block(104, 100)]
      expect travel(line, wheeled(line, 60)) is 8 cm
      move_to(line, wheeled(line, -90))
      expect corner(line, front, left) is turned(at(98, 101), 270)
      expect corner(line, front, right) is turned(at(98, 109), 270)`));

  test("a flank contact puts the front corners together", () =>
    onTable(`
      let one = block(100, 100)
      expect against(block(20, 20), one, left) is turned(at(97, 99), 90)
      expect against(block(30, 20), one, right) is turned(at(103, 99), 270)
      expect against(block(40, 20), one, rear) is at(100, 98)`));

  test("a group is lined up against as a whole", () =>
    onTable(`
      let one = block(20, 20)
      expect against(one, [block(50, 50), block(54, 50)], right) is turned(at(57, 49), 270)
      expect against(one, [block(90, 50), block(90, 48)], rear) is at(90, 46)
      expect distance_to_edge(one, left) is 18 cm and distance_to_edge(one, front) is 179 cm
      expect facing_of(part_way(one, wheeled(one, 90), 4 cm)) is 60
      expect refused(corner(one, front, rear))`));

  test("nothing slips down the seam between things that touch", () =>
    onTable(
      `let wall = [block(44, 50), block(48, 50), block(52, 50), block(56, 50)]
      expect sight(block(50, 40), block(50, 60), wall) is blocked and sight(at(58, 40), at(58, 60), wall) is clear
      expect sight(at(110, 90), at(110, 120)) is blocked
      expect distance_through(block(110, 90), at(110, 120), house) is 5 cm
      expect distance_through(block(120, 90), at(120, 120), house) is 0 cm`,
      "box(house, 100, 100, 10, 5), box(house, 110, 100, 10, 5)",
    ));

  test("arcs part at 45 degrees from the corners", () =>
    onTable(`
      let one = block(100, 100)
      let spots = [at(112, 111), at(112.01, 111), at(112, 89), at(111.99, 89), at(80, 100)]
      expect (arc_of(spot, one) for spot in spots) is [front, right, right, rear, left]
      expect in_arc(at(112, 111), one, 90) and not in_arc(at(112.01, 111), one, 90)
      expect in_arc(at(150, 101), one, 180) and not in_arc(at(150, 100.9), one, 180)
      expect angle_between(one, block(20, 20, 200)) is 160`));
});

describe("moves", () => {
  test("a push slides along a neighbour and stops at what is in the way", () =>
    onTable(`
      let line = [block(100, 100), block(104, 100), block(100, 93)]
      move_to(line, wheeled(line, 23))
      expect in_the_way(sides[1].blocks, line[1], ahead(line[1], -9 cm)) is [line[3]]
      push(line[1], ahead(line[1], -9 cm))
      expect edge_touched(line[1], line[3]) is rear and distance(line[1], line[2]) is 3 cm`));

  test("a wheel is stopped by a base that only its swing passes over", () =>
    onTable(`
      let one = block(100, 100)
      block(97, 105)
      expect fits(one, wheeled(one, 150))
      push(one, wheeled(one, 150))
      expect touching(one, sides[1].blocks[2]) and angle_between(one, at(0, 0)) < 90`));

  test("a move passes through bases, and backs off one that it would end on", () =>
    onTable(`
      let one = block(100, 100)
      block(100, 105)
      block(100, 111)
      expect not fits(one, at(100, 110))
      move_to(one, at(100, 110))
      expect position_of(one) is at(100, 109)`));

  test("a move stops at the table's edge, and at terrain that it is barred from", () =>
    onTable(
      `let one = block(100, 5)
      expect leaves_table(one, at(100, 0.9)) and not leaves_table(one, at(100, 1))
      move_to(one, at(100, -20))
      expect position_of(one) is at(100, 1)
      expect terrain_along(one, at(100, 30)) is [river] and distance_through(one, at(100, 30), river) is 4 cm
      move_to(one, at(100, 30), river)
      expect position_of(one) is at(100, 17) and not any(terrain_under(one))`,
      "Terrain(river, line: [at(0, 20), at(100, 20), at(200, 20)], width: 4 cm)",
    ));

  test("a base inside a wood is at no distance from it", () =>
    onTable(`
      let wood = box(woods, 0, 0, 50, 50)
      expect distance(block(20, 20), wood) is 0 cm and distance(block(20, 60), wood) is 9 cm
      expect inside(block(2, 1), wood.area) and not inside(block(49, 1), wood.area)`));
});

describe("sight", () => {
  test("a house blocks, hides partly, and can be seen into and out of", () =>
    onTable(
      `let eye = at(50, 10)
      expect (sight(eye, block(x, 50)) for x in [40, 50, 53]) is [blocked, obscured, clear]
      expect sight(eye, at(45, 25)) is obscured and sight(at(45, 25), eye) is clear`,
      "box(house, 30, 20, 20, 10)",
    ));

  test("woods are seen into as deep as the rules say, and crops only obscure", () =>
    onTable(
      `expect (sight(at(50, 10), at(50, y)) for y in [20, 25, 25.01]) is [clear, obscured, blocked]
      expect sight(at(150, 10), at(150, 100)) is obscured and terrain_between(at(150, 10), at(150, 100)) is [crops]`,
      "box(woods, 0, 20, 100, 30), box(crops, 100, 20, 100, 60)",
    ));

  test("a hill blocks those below it, and lets those on it see over low things", () =>
    onTable(
      `expect sight(at(50, 10), at(50, 50)) is blocked and sight(at(50, 10), at(50, 30)) is clear
      expect sight(at(50, 30), at(50, 190)) is clear and sight(at(50, 50), at(50, 190)) is blocked
      expect sight(at(50, 30), at(50, 70)) is blocked
      expect height_of(at(50, 30)) is 4 cm and height_of(at(50, 62)) is 0 cm and uphill(at(50, 30), at(50, 10))`,
      "box(hill, 0, 20, 100, 20, 4 cm), box(house, 0, 60, 100, 5, 2 cm)",
    ));

  test("a crest hides what is behind it, but not what is on it", () =>
    onTable(
      `let eye = block(50, 10)
      expect (sight(eye, block(50, y)) for y in [25, 31, 33]) is [clear, clear, blocked]
      expect uphill(at(20, 28), at(20, 26)) and not uphill(at(20, 28), at(20, 32))`,
      "changed(box(hill, 0, 20, 100, 20, 4 cm), crest: [at(0, 30), at(100, 30)])",
    ));

  test("bases block only when the rule names them", () =>
    onTable(`
      let line = [block(50, 10), block(50, 20), block(50, 40)]
      expect sight(line[1], line[3]) is clear and sight(line[1], line[3], line) is blocked`));
});

describe("against other calculations", () => {
  const model = fc
    .record({
      name: fc.constant("model"),
      base: fc.record({
        round: fc.boolean(),
        width: fc.integer({ min: 5e3, max: 6e4 }),
        depth: fc.integer({ min: 5e3, max: 6e4 }),
      }),
      position: fc.record({
        x: fc.integer({ min: 1e5, max: 3e5 }),
        y: fc.integer({ min: 1e5, max: 3e5 }),
        facing: fc.integer({ min: 0, max: 359 }),
      }),
    })
    .map((made) => (made.base.round ? { ...made, base: { ...made.base, depth: made.base.width } } : made));

  // In millimetres, where flatten-js's tolerance is at home.
  const theirs = ({ base, position: { x, y, facing } }, shrink = 0) => {
    const centre = Flatten.point(x / 1000, y / 1000);
    const [right, ahead] = [base.width / 2000 - shrink, base.depth / 2000 - shrink];
    if (base.round) return new Flatten.Polygon(Flatten.circle(centre, right));
    const box = new Flatten.Box(centre.x - right, centre.y - ahead, centre.x + right, centre.y + ahead);
    return new Flatten.Polygon(box).rotate((-facing * Math.PI) / 180, centre);
  };
  const apart = (one, other) =>
    one.contains(other.vertices[0]) || other.contains(one.vertices[0]) || one.intersect(other).length > 0
      ? 0
      : Math.min(
          ...[...one.edges].flatMap((a) => [...other.edges].map((b) => a.shape.distanceTo(b.shape)[0])),
        );
  const SEEDED = { seed: 1, numRuns: 300 };

  test("sines, cosines and bearings are Math's", () => {
    for (let degrees = -360; degrees < 720; degrees += 0.37) {
      const { x, y } = direction(degrees);
      expect(
        Math.hypot(x - Math.sin((degrees * Math.PI) / 180), y - Math.cos((degrees * Math.PI) / 180)),
      ).toBeLessThan(1e-14);
      expect(bearing({ x: 0, y: 0 }, { x, y })).toBeCloseTo((degrees + 720) % 360, 9);
    }
  });

  test("distances are flatten-js's", () =>
    fc.assert(
      fc.property(model, model, (one, other) => {
        expect(
          Math.abs(distanceApart(one, other, "") - apart(theirs(one), theirs(other)) * 1000),
        ).toBeLessThan(2.01);
      }),
      SEEDED,
    ));

  test("no move ends in an overlap, and one that stops short is in contact", () =>
    fc.assert(
      fc.property(model, model, model, fc.boolean(), (mover, other, { position: to }, passes) => {
        fc.pre(apart(theirs(mover), theirs(other)) > 0);
        const [position] = endOfMove(mover, to, [], passes, [mover, other], { width: 4e5, depth: 4e5 }, "");
        expect(apart(theirs({ ...mover, position }, 0.003), theirs(other))).toBeGreaterThan(0);
        // A turning base is followed in pieces, which may stop it a hair early.
        if (position.x !== to.x || position.y !== to.y)
          expect(apart(theirs({ ...mover, position }), theirs(other))).toBeLessThan(
            mover.base.round ? 0.003 : 1,
          );
      }),
      SEEDED,
    ));

  test("the length of a move in a hollow polygon is what stepping along it finds", () => {
    const corners = [
      [12, 12],
      [28, 12],
      [28, 28],
      [23, 28],
      [20, 15],
      [17, 28],
      [12, 28],
    ];
    const polygon = new Flatten.Polygon(corners);
    const area = corners.map(([x, y]) => ({ x: x * 1e4, y: y * 1e4, facing: null }));
    const field = { width: 4e5, depth: 4e5, terrain: [{ kind: "woods", area, line: [] }] };
    fc.assert(
      fc.property(model, model, (mover, { position: to }) => {
        const { x, y } = mover.position;
        const at = (share) => Flatten.point((x + (to.x - x) * share) / 1e4, (y + (to.y - y) * share) / 1e4);
        const inside = Array.from({ length: 200 }, (_, step) => at((step + 0.5) / 200)).filter((point) =>
          polygon.contains(point),
        );
        const length = Math.hypot(to.x - x, to.y - y);
        expect(
          Math.abs(distanceThrough(mover, to, ["woods"], field, "") - (length * inside.length) / 200),
        ).toBeLessThanOrEqual(length / 100 + 2);
      }),
      { ...SEEDED, numRuns: 40 },
    );
  });
});

describe("what a move would do", () => {
  test("the turn is the shorter way round", () =>
    onTable(`
      let one = block(50, 50, 350)
      expect turn_made(one, turned(one, 30)) is 30 and turn_made(one, turned(one, 200)) is 160
      expect turn_made(one, ahead(one, 5 cm)) is 0`));

  test("distance and terrain are those at its end, and nothing moves", () =>
    onTable(
      `
      let one = block(50, 50)
      expect distance_after(one, ahead(one, 10 cm), block(50, 70)) is 8 cm
      expect terrain_after(one, ahead(one, 10 cm)) is [crops]
      expect terrain_after(one, ahead(one, 4 cm)) is []
      expect position_of(one) is at(50, 50)`,
      "box(crops, 40, 55, 20, 10)",
    ));

  test("a base meets what a line with no width passes by", () =>
    onTable(
      `
      let one = block(50, 50)
      let beside = block(53, 60)
      expect run_before(one, ahead(one, 20 cm), beside) is 8 cm
      expect run_before(one, ahead(one, 5 cm), beside) is 5 cm
      expect run_before(at(50, 50), at(50, 70), beside) is 20 cm
      expect in_the_way([beside], at(50, 50), at(50, 70)) is []
      expect in_the_way([beside], at(52, 50), at(52, 70)) is [beside]
      expect distance_through(at(50, 50), at(50, 70), crops) is 10 cm`,
      "box(crops, 40, 55, 20, 10)",
    ));
});
