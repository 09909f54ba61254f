// A report as lines for a terminal: the answer, then the figures, then the findings.
import type { Options, Report } from '../index.js';
import type { Language } from '../messages/area.js';
import { messageOf } from '../messages/coded.js';
import { formats, type Format, type Formats } from '../messages/formats.js';
import type { Values } from '../messages/text.js';
import { columns, say, type Key } from './terminal.js';

type Row = readonly [label: string, value: string];

class Summary {
  private readonly report: Report;
  private readonly options: Options;
  private readonly language: Language;
  private readonly format: Formats;

  constructor(report: Report, options: Options, language: Language) {
    this.report = report;
    this.options = options;
    this.language = language;
    this.format = formats(language);
  }

  lines(): string[] {
    const rows = [...this.model(), ...this.rope(), ...this.memory(), ...this.work()];
    const findings = this.report.findings.map((finding) =>
      this.say(`finding.${finding.severity}`, { message: messageOf(finding, this.language) }),
    );
    return [
      ...this.answer(),
      ...this.verdict(),
      '',
      ...columns(rows),
      ...(findings.length > 0 ? ['', ...findings] : []),
    ];
  }

  private say(key: Key, values?: Values): string {
    return say(this.language, key, values);
  }

  private row(label: Key, value: Key, values?: Values): Row {
    return [this.say(label), this.say(value, values)];
  }

  /** The figure, after "≈" if the report's field at this path is not confirmed. */
  private marked(path: string, format: Format, value: number): string {
    const { support, estimated } = this.report.model;
    const unconfirmed = estimated.some((listed) => `${path}.`.startsWith(`${listed}.`));
    return (support === 'estimate' || unconfirmed ? '≈ ' : '') + format(value);
  }

  private answer(): string[] {
    const { memory, context, model } = this.report;
    if (!memory) return [this.say('answer.fragment')];
    const { sequences = 1 } = this.options;
    const bytes = this.marked('memory.kvBytes', this.format.bytes, memory.kvBytes);
    const withCache = sequences > 1 ? 'answer.cache-many' : 'answer.cache';
    return [
      this.say(memory.kvBytes > 0 ? withCache : 'answer.no-cache', { bytes, context, sequences }),
      ...(model.support === 'estimate' ? [this.say('answer.estimate', { ...model })] : []),
    ];
  }

  private get hasRuntime(): boolean {
    return (this.options.runtime ?? 'minimum') !== 'minimum';
  }

  private verdict(): string[] {
    const { deployment } = this.report;
    if (!deployment) return [];
    const spare = deployment.spareBytesPerGpu ?? 0;
    if (spare < 0) return [this.say('answer.short', { bytes: -spare })];
    if (deployment.fits) return [this.say('answer.fits', { bytes: spare })];
    return [this.say(this.hasRuntime ? 'answer.refused' : 'answer.needs-runtime')];
  }

  private model(): Row[] {
    const { family, params, activeParams, support } = this.report.model;
    if (support === 'partial') return [];
    return [
      this.row('row.model', activeParams < params ? 'model.experts' : 'model.dense', {
        family,
        params: this.marked('model.params', this.format.params, params),
        active: this.marked('model.activeParams', this.format.params, activeParams),
      }),
    ];
  }

  private rope(): Row[] {
    const { declaredContext: tokens, scaling, tables } = this.report.rope;
    const original = scaling?.originalContext;
    let declared: Key = 'declared.plain';
    if (tokens === 0) declared = 'declared.none';
    else if (scaling) declared = original ? 'declared.scaled-from' : 'declared.scaled';

    const wavelength = tables.length > 1 ? 'wavelength.some' : 'wavelength.all';
    const wavelengths = tables.map(({ slowestWavelength, theta, layers }) =>
      this.row('row.wavelength', wavelength, { tokens: slowestWavelength, theta, layers }),
    );
    return [
      this.row('row.declared', declared, { tokens, original, ...scaling }),
      ...(tables.length > 0 ? wavelengths : [this.row('row.wavelength', 'wavelength.none')]),
    ];
  }

  private memory(): Row[] {
    const { memory } = this.report;
    if (!memory) return [];
    const parts = [
      ['row.weights', 'weightsBytes'],
      ['row.cache', 'kvBytes'],
      ['row.state', 'stateBytes'],
      ['row.buffers', 'computeBytes'],
    ] as const;
    const rows = parts
      .filter(([, field]) => memory[field] > 0)
      .map(([label, field]): Row => {
        const figure = this.marked(`memory.${field}`, this.format.bytes, memory[field]);
        // Buffers are always a model of the runtime, never a count.
        const modelled = field === 'computeBytes' && !figure.startsWith('≈');
        return [this.say(label), modelled ? `≈ ${figure}` : figure];
      });
    const mark = rows.some(([, figure]) => figure.startsWith('≈')) ? '≈ ' : '';
    return [...rows, [this.say('row.total'), mark + this.format.bytes(memory.totalBytes)]];
  }

  private work(): Row[] {
    const { compute, deployment } = this.report;
    if (!compute) return [];
    const flops = (field: 'prefillFlops' | 'decodeFlopsPerToken') => ({
      flops: this.marked(`compute.${field}`, this.format.flops, compute[field]),
    });
    const rows = [
      this.row('row.prefill', 'prefill.value', flops('prefillFlops')),
      this.row('row.decode', 'decode.value', flops('decodeFlopsPerToken')),
    ];
    if (!deployment || !this.hasRuntime) return rows;
    const { fits, maxContext, firstTokenSeconds: first, tokensPerSecond: speed } = deployment;
    if (maxContext)
      rows.push(this.row('row.max-context', 'max-context.value', { tokens: maxContext }));
    if (fits && first) rows.push(this.row('row.first-token', 'first-token.value', { ...first }));
    if (fits && speed) rows.push(this.row('row.speed', 'speed.value', { ...speed }));
    return rows;
  }
}

export function summarise(report: Report, options: Options, language: Language): string[] {
  return new Summary(report, options, language).lines();
}
