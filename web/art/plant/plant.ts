import { along, type Curve, walk } from "./ink/curves.ts";
import {
  bending,
  lerp,
  ORIGIN,
  type Point,
  type Pose,
  placing,
  pose,
  series,
  sideOf,
  sideward,
  step,
} from "./ink/geometry.ts";
import { FIRM, type Wash } from "./ink/marks.ts";
import { Pen } from "./ink/pen.ts";
import { drawFeather, drawHand } from "./organs/anatomy.ts";
import { FLOWERS, type Head } from "./organs/flowers.ts";
import { FRUITS } from "./organs/fruits.ts";
import { drawFleshyLeaf, drawLeaf } from "./organs/leaf.ts";
import { drawRoot, drawStem, type Limb } from "./organs/stem.ts";
import { Specimen } from "./specimen.ts";

/** A round place on the plant where a feature can sit. */
export interface Spot extends Point {
  readonly radius: number;
}

export const spot = ({ x, y }: Point, radius: number): Spot => ({ x, y, radius });

/** How a stem is clothed: between which fractions of its length, and with leaves how long. */
export interface Foliage {
  readonly from: number;
  readonly to: number;
  readonly nodes: number;
  readonly size: number;
}

/**
 * A plant as it grows. It stands at the origin, about 300 high, and remembers where its parts are
 * so that features can be hung on them afterwards.
 */
export class Plant extends Specimen {
  readonly pen = new Pen();
  /** Flowers, fruit and visitors, which no leaf should hide. */
  readonly front = new Pen();
  readonly stems: Limb[] = [];
  readonly leaves: Spot[] = [];
  readonly heads: Spot[] = [];
  /** The openings of pitchers. */
  readonly mouths: Spot[] = [];
  /** The solid middle of the plant, if it has one: a trunk, a stump, a cushion. */
  bulk: Spot | undefined;
  /** What it grows from. A `bare` plant has been lifted to show its roots. */
  footing: "bare" | "soil" | "water" | "air" | "buried" = "soil";
  groundLevel = 0;

  /**
   * The line a shoot takes. It writhes more the stranger the plant, and hangs its head if wilting.
   */
  shoot(from: Pose, length: number, bend: number): Curve {
    const { chance, strangeness, has } = this;
    const phase = chance.between(0, 6.3);
    const droop = has("wilting") ? Math.sign(from.angle || 1) * 150 : 0;
    const writhe = (t: number): number =>
      lerp(4, 21, strangeness ** 1.5) * Math.sin((t * length) / lerp(46, 26, strangeness) + phase);
    return walk(
      from,
      length,
      (t) => bend * t + writhe(t) + droop * t ** 7,
      Math.ceil(4 + length / 24),
    );
  }

  stem(limb: Limb, wash: Wash = this.foliage): void {
    drawStem(this.pen, this, limb, wash);
    this.stems.push(limb);
  }

  /** Puts out one leaf, `size` long. */
  sprout(at: Pose, size: number): void {
    const { chance, has, strangeness } = this;
    const side = sideward(step(ORIGIN, at.angle, 1));
    const wilting = has("wilting");
    const angle = wilting ? side * chance.between(100, 135) : at.angle;
    const bend = wilting ? 48 : chance.between(4, 34) + chance.spread(34) * strangeness;
    const narrowing = chance.between(wilting ? 0.6 : 0.8, wilting ? 0.8 : 1.05);
    const pen = this.pen.at(at, angle, size / 100, side).through(bending(bend));
    this.organ()(pen.through(placing(ORIGIN, 0, 1, narrowing)), this);
    this.leaves.push(spot(pen.place({ x: 0, y: -58 }), size * 0.26));
  }

  /** Sets leaves along a stem in the specimen's arrangement, smaller towards the tip. */
  clothe(spine: Curve, { from, to, nodes, size }: Foliage): void {
    const { arrangement, chance } = this;
    const perNode = { alternate: 1, spiral: 1, opposite: 2, basal: 2, tufted: 3, whorled: 4 }[
      arrangement
    ];
    const first = chance.side();
    series(Math.max(1, nodes * (2 / perNode) ** 0.7), (t, index) => {
      const side = first * sideOf(index);
      const angles = {
        alternate: [side * 58],
        spiral: [Math.sin(index * 2.4 + 1) * 78],
        opposite: [-64, 64],
        basal: [-50, 50],
        tufted: [side * 18, side * 78, side * 48],
        whorled: [-38, 38, -104, 104],
      }[arrangement];
      const node = along(spine, arrangement === "basal" ? lerp(0.02, 0.3, t) : lerp(from, to, t));
      const length = size * lerp(1, 0.62, t) * (perNode > 2 ? 0.82 : 1);
      for (const angle of angles)
        this.sprout(
          pose(node, node.angle + angle + chance.spread(9)),
          length * chance.between(0.9, 1.08),
        );
    });
  }

  /** Ends a stalk in a flower or a fruit, by turns if the plant has both; failing that, a leaf. */
  bear(at: Pose, size: number): void {
    const kinds = headsOf(this);
    const head = kinds[this.heads.length % kinds.length];
    if (!head) {
      this.sprout(at, size * 0.8);
      return;
    }
    const side = sideward(step(ORIGIN, at.angle, 1));
    let place = at;
    if (head.pendent) {
      const hook = walk(at, size * 0.42, (t) => (side * 170 - at.angle) * t, 5);
      this.front.line(hook, FIRM * 1.3);
      place = pose(along(hook, 1), this.chance.spread(10));
    } else if (head === FLOWERS.bell)
      place = pose(at, Math.abs(at.angle) > 100 ? side * 20 : at.angle * 0.4);
    const pen = this.front.at(place, place.angle, size / 100, side);
    head.draw(pen, this);
    this.heads.push(spot(pen.place(head.centre), head.radius * pen.scale));
  }

  /** Fibrous roots, lifted from the soil. */
  root(at: Point, length: number, count: number): void {
    const { chance, has } = this;
    if (has("stilts", "tuber")) return;
    series(count, (t) => {
      const from = pose(at, lerp(112, 248, t) + chance.spread(10));
      drawRoot(this.pen, this, from, length * chance.between(0.7, 1.1), chance.between(1.3, 3.2));
    });
  }

  /** What the next leaf turns out to be. */
  private organ(): (pen: Pen, specimen: Specimen) => void {
    const { has, habit, leaf } = this;
    const changeling = this.leaves.length % 3 === 1;
    if (has("hands") && (changeling || leaf === "palmate")) return drawHand;
    if (has("feathers") && changeling) return drawFeather;
    return habit === "succulent" ? drawFleshyLeaf : drawLeaf;
  }
}

/** The flower and the fruit of a specimen, or as many of the two as it has. */
export function headsOf({ flower, fruit }: Specimen): Head[] {
  return [
    ...(flower === "none" ? [] : [FLOWERS[flower]]),
    ...(fruit === "none" ? [] : [FRUITS[fruit]]),
  ];
}
