import { seeded } from "../random.ts";
import { type Box, lerp, type Point, series, shift, within } from "./ink/geometry.ts";

/** The small accidents of growth, the same every time for one seed. */
export class Chance {
  readonly next: () => number;

  constructor(seed: string) {
    this.next = seeded(seed);
  }

  between(low: number, high: number): number {
    return lerp(low, high, this.next());
  }

  /** A number no further than `most` from zero. */
  spread(most: number): number {
    return this.between(-most, most);
  }

  side(): number {
    return this.next() < 0.5 ? -1 : 1;
  }

  near(point: Point, most: number): Point {
    return shift(point, this.spread(most), this.spread(most));
  }

  /** Points that look random but do not bunch: the R2 sequence, from a random start. */
  scatter(box: Box, count: number): Point[] {
    const [across, down] = [this.next(), this.next()];
    return series(count, (_, index) => {
      const drift = (rate: number): number => index * rate + this.next() / Math.sqrt(count) / 2;
      return within(box, (across + drift(0.754878)) % 1, (down + drift(0.56984)) % 1);
    });
  }
}
