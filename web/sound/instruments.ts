/** The two things that every sound is made of: a burst of filtered noise, and a struck tone. */
import { seeded } from "../art/random.ts";

/** Times are in seconds from now. `level` is the peak of its envelope, where 1 would clip. */
export interface Stroke {
  at?: number;
  hertz: number;
  /** Where its pitch has slid to by the end. */
  to?: number;
  level: number;
  attack?: number;
  decay: number;
}

const NOISE_SECONDS = 3;
const SILENT = 0.0001;

export class Instruments {
  readonly context: BaseAudioContext;
  readonly #noise: AudioBuffer;

  constructor(context: BaseAudioContext) {
    const { sampleRate } = context;
    const random = seeded("noise");
    this.context = context;
    this.#noise = context.createBuffer(1, NOISE_SECONDS * sampleRate, sampleRate);
    this.#noise.getChannelData(0).forEach((_, at, samples) => {
      samples[at] = random() * 2 - 1;
    });
  }

  noise(): AudioBufferSourceNode {
    return new AudioBufferSourceNode(this.context, { buffer: this.#noise, loop: true });
  }

  /** A higher `sharpness` is more of a knock, and less of a rustle. */
  burst(stroke: Stroke, sharpness = 1): void {
    const [source, filter] = [
      this.noise(),
      new BiquadFilterNode(this.context, { type: "bandpass", Q: sharpness }),
    ];
    this.#strike(source, source.connect(filter), filter.frequency, stroke);
  }

  tone(stroke: Stroke, type: OscillatorType = "sine"): void {
    const source = new OscillatorNode(this.context, { type });
    this.#strike(source, source, source.frequency, stroke);
  }

  #strike(source: AudioScheduledSourceNode, sound: AudioNode, pitch: AudioParam, stroke: Stroke) {
    const { at = 0, hertz, to = hertz, level, attack = 0.004, decay } = stroke;
    const start = this.context.currentTime + at;
    const end = start + attack + decay;
    const envelope = new GainNode(this.context, { gain: 0 });
    pitch.setValueAtTime(hertz, start).exponentialRampToValueAtTime(to, end);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(level, start + attack)
      .exponentialRampToValueAtTime(SILENT, end);
    sound.connect(envelope).connect(this.context.destination);
    source.start(start);
    source.stop(end);
  }
}
