/** What is always to be heard: the pack's air, over a drone that deepens and sours. */
import type { Sound } from "../engine/types.ts";
import type { Instruments } from "./instruments.ts";

/** Each is a band of noise, which swells so many times a second. */
const AIRS: Record<string, { hertz: number; sharpness: number; level: number; swell: number }> = {
  leaves: { hertz: 2600, sharpness: 0.6, level: 0.016, swell: 0.13 },
  hum: { hertz: 190, sharpness: 3, level: 0.13, swell: 0.22 },
  wind: { hertz: 620, sharpness: 2.5, level: 0.06, swell: 0.09 },
  water: { hertz: 480, sharpness: 0.5, level: 0.035, swell: 0.17 },
};
/** The drone's second note, as a multiple of its first, for each face of X: a fifth, then worse. */
const SECOND_NOTES = [1.5, 1.49, 1.47, 1.44, Math.SQRT2, 1.06];
const EASING_SECONDS = 1.2;

export class Bed {
  readonly #context: BaseAudioContext;
  readonly #sources: AudioScheduledSourceNode[];
  readonly #pitch: number;
  readonly #band: number;
  readonly #air: BiquadFilterNode;
  readonly #second: OscillatorNode;
  readonly #drone: GainNode;

  constructor(play: Instruments, { air, pitch }: Sound) {
    const { context } = play;
    const { hertz = 800, sharpness, level = 0.02, swell } = AIRS[air] ?? {};
    const [noise, breath, first] = [
      play.noise(),
      new OscillatorNode(context, { frequency: swell }),
      new OscillatorNode(context, { frequency: pitch, type: "triangle" }),
    ];
    const loudness = new GainNode(context, { gain: 0 });
    [this.#context, this.#pitch, this.#band] = [context, pitch, hertz];
    this.#air = new BiquadFilterNode(context, { type: "bandpass", frequency: hertz, Q: sharpness });
    this.#second = new OscillatorNode(context, { frequency: pitch * 1.5 });
    this.#drone = new GainNode(context, { gain: 0 });
    this.#sources = [noise, breath, first, this.#second];

    noise.connect(this.#air).connect(loudness).connect(context.destination);
    breath.connect(new GainNode(context, { gain: level * 0.45 })).connect(loudness.gain);
    for (const note of [first, this.#second]) note.connect(this.#drone);
    this.#drone.connect(context.destination);
    for (const source of this.#sources) source.start();
    this.#ease(loudness.gain, level);
  }

  /** `depth` is from 0 at the gate to 1 in the last ring. */
  deepen(depth: number, x: number): void {
    this.#ease(this.#air.frequency, this.#band * (1 - 0.55 * depth));
    this.#ease(this.#drone.gain, 0.002 + 0.012 * depth + 0.002 * x);
    this.#ease(this.#second.frequency, this.#pitch * (SECOND_NOTES[x - 1] ?? 1));
  }

  stop(): void {
    for (const source of this.#sources) source.stop();
  }

  #ease(setting: AudioParam, to: number): void {
    setting.setTargetAtTime(to, this.#context.currentTime, EASING_SECONDS);
  }
}
