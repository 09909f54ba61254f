import { area } from '../area.js';

export const vram = area('vram', {
  fragment:
    'Memory needs the model’s sizes, which this fragment lacks. Paste a whole `config.json`, or pick a model.',
  'needs-gpu': 'Choose a GPU to see this.',
  beyond:
    'This is past the {declared} tokens that the model declares, so it assumes an extension such as YaRN.',
  range: '{low}–{high}',
  'scene.context': '{model}: context, in tokens',

  'answer.memory':
    '**{kv}** of KV cache at {context} {context|token|tokens}, beside **{weights}** of weights.',
  'answer.state':
    '**{state}** of recurrent state at any context, beside **{weights}** of weights. Nothing grows with the context.',
  'answer.prefill':
    'Reading a prompt of {context} {context|token|tokens} takes **{flops}**, of which attention is **{share}**.',
  basis:
    'Inference in {runtime}, with {weights} weights, {cache} cache and {sequences} {sequences|sequence|sequences} of {context} {context|token|tokens}.',
  'answer.prefill.no-attention':
    'Reading a prompt of {context} {context|token|tokens} takes **{flops}**, in step with its length, as there is no attention.',
  'basis.minimum':
    'The minimum for inference, with {weights} weights, {cache} cache and {sequences} {sequences|sequence|sequences}.',
  'verdict.fits': '**Fits** on {device}, with **{amount}** to spare.',
  'verdict.tight': '**Just fits** on {device}, with only **{amount}** to spare.',
  'verdict.partly':
    '**Fits in part** on {device}, with **{host}** in system memory and {amount} to spare.',
  'verdict.short': '**Does not fit** on {device}: **{amount}** short.',
  'verdict.refused': '**Will not start** on {device}: {runtime} refuses these settings.',
  'verdict.minimum':
    '**No verdict**: the minimum leaves {amount} of {device}. Choose a runtime to know.',
  'amount.each': '{amount} a GPU',

  'quantity.weights': 'Weights',
  'quantity.kv': 'KV cache',
  'quantity.state': 'Recurrent state',
  'quantity.compute': 'Working buffers',
  'quantity.overhead': 'Driver',
  'quantity.total': 'Total',

  'setting.gpu': 'GPU',
  'setting.gpus': 'GPUs',
  'setting.gpuMemoryGib': 'Memory, GiB',
  'setting.gpuBandwidthGbs': 'Bandwidth, GB/s',
  'setting.gpuTflops': 'Dense 16-bit TFLOPS',
  'setting.runtime': 'Runtime',
  'setting.weights': 'Weight format',
  'setting.cacheType': 'Cache type',
  'setting.sequences': 'Sequences at once',
  'setting.tensorParallel': 'Tensor-parallel size',
  'setting.ubatch': 'Tokens in a pass (-ub)',
  'setting.gpuLayers': 'Layers on the GPU (-ngl)',
  'setting.cpuMoeLayers': 'Layers with experts in system memory',
  'setting.flashAttention': 'Flash attention',
  'setting.kvUnified': 'Unified cache',
  'setting.swaFull': 'Full sliding cache',
  'setting.utilization': 'Memory utilisation',
  'setting.cudaGraphGib': 'CUDA graphs, GiB',
  'setting.expertParallel': 'Expert parallelism',
  'setting.modelId': 'Model id or path',
  'settings.more': 'Runtime, quantisation and sequences',
  'hint.gpuLayers': 'All is {all}, with the output head.',
  'hint.cudaGraphGib': '0 for 0.19; about 1 from 0.21.',
  'hint.peaks': 'Speed needs both peaks.',
  'hint.gguf': 'A GGUF file, or a Hugging Face repository that holds one.',
  'device.none': 'Choose one: does it fit?',
  'device.custom': 'Custom GPU',
  'device.several': '{gpus} × {device}',
  'group.desktop': 'Desktop',
  'group.server': 'Server and workstation',
  'group.unified': 'Unified memory',
  'group.other': 'Other',
  'runtime.minimum': 'None: the minimum',
  'weights.auto': 'As the config says',
  'weights.converted': 'Unquantised',
  'cache.auto': 'Default',
  'shards.auto': 'Automatic',
  'shards.auto.now': 'Automatic: {shards}',

  'limit.context': 'Longest context',
  'limit.none': 'No limit',
  'limit.context.memory': 'by memory; the model declares {declared}',
  'limit.context.model': 'by memory, but the model declares only {declared}',
  'limit.context.undeclared': 'by memory; the model declares none',
  'limit.sequences': 'Most sequences',
  'limit.sequences.note': 'at once, of {context} tokens each',
  'limit.gpus': 'Fewest GPUs',
  'limit.gpus.none': 'no usual number of these is enough',
  'layout.one': 'one is enough',
  'layout.layers': 'split by layers',
  'layout.tensor': 'tensor-parallel size {shards}',
  'layout.pipeline': '{stages} pipeline stages of {shards} GPUs',
  'speed.first': 'First token',
  'speed.first.note': 'after a prompt of {context} tokens',
  'speed.rate': 'Tokens a second',
  'speed.bandwidth': 'for each sequence; limited by bandwidth',
  'speed.compute': 'for each sequence; limited by compute',
  'speed.uncalibrated': 'not calibrated for this setup',
  'speed.unfit': 'shown once it fits',

  remedies: 'Any one of these makes it fit',
  'remedies.none': 'No single change makes it fit. Try a larger GPU, or a smaller model.',
  'remedy.defaults': 'Turn flash attention on, and the full sliding cache off',
  'remedy.expert-parallel': 'Share the experts out whole',
  'remedy.auto': 'the config’s own',
  'remedy.cache': 'Keep the cache in {cacheType}',
  'remedy.weights': 'Use {weights} weights',
  'remedy.weights-cache': 'Use {weights} weights, and keep the cache in {cacheType}',
  'remedy.context': 'Shorten the context to {context}',
  'remedy.sequences': 'Run {sequences} {sequences|sequence|sequences} at once',
  'remedy.cpu-moe':
    'Keep the experts of {cpuMoeLayers} {cpuMoeLayers|layer|layers} in system memory',
  'remedy.gpu-layers': 'Put only {gpuLayers} of {layers} layers on the GPU',
  'remedy.gpus': 'Use {gpus} {gpus|GPU|GPUs}',
  'remedy.spare': '{amount} to spare',
  'remedy.host': '{amount} to spare, with {bytes:bytes} in system memory; slower',

  'axis.context': 'Context, in tokens',
  'axis.memory': 'For all sequences',
  'axis.flops': 'FLOPs for one prompt',
  'column.size': 'Size',
  'column.bytes': 'Bytes',
  'column.share': 'Attention’s share',
  'chart.limit': '{bytes:bytes} usable',
  'chart.runtime': 'Buffers and driver',
  'chart.full': 'full near {tokens:rounded}',
  'chart.beyond': 'needs extension',
  'chart.crossover': 'equal at {tokens}',
  'chart.crossover.short': 'cache = weights',
  'bar.title': 'Memory needed: {total}',
  'bar.several': 'Memory needed on the fullest GPU: {total}',
  'bar.host': 'Another {bytes:bytes} stays in system memory.',
  'memory.title': 'Memory against context',
  'memory.several': 'The fullest GPU’s memory against context',
  'memory.crossover': 'The cache passes the weights near {tokens} tokens.',
  'memory.flat': 'The cache never passes the weights.',
  'prefill.title': 'Prefill work against context',
  'prefill.description':
    'The weights’ work grows in step with the prompt, and full attention’s with its square.',
  'prefill.matmul': 'Weight matrices',
  'prefill.attention': 'Attention',
  'prefill.marker': '{share:percent} attention',

  'grid.title': 'What fits on {device}',
  'grid.auto': 'As config',
  'grid.note':
    'Each cell is the estimated GiB on a GPU, of {limit:gib} usable. Select one to try it.',
  'grid.beyond': '* Past the {declared} tokens that the model declares: extend its context first.',
  'cell.fits': '{shown} GiB for {weights} at {context} tokens: fits, with {amount} to spare',
  'cell.short': '{shown} GiB for {weights} at {context} tokens: {amount} short',
  'cell.refused': '{shown} GiB for {weights} at {context} tokens: the runtime refuses',
  'cell.minimum': '{shown} GiB for {weights} at {context} tokens: the minimum leaves {amount}',

  'command.title': 'Launch it',
  'command.label': 'Command for {runtime}',
  'command.unfit': 'As set, this does not fit.',
  'command.queues':
    'The server will start, but hold only {held} of these sequences at full length; the rest wait.',
  'command.plan': 'It holds the RoPE flags of your context plan, so give it the unedited model.',
  'command.other': 'The config has been edited, so give it a copy of the model with that config.',
  'command.checkpoint': 'The model id must name a checkpoint that is stored in {weights}.',
  'command.nodes':
    'More than eight GPUs usually span nodes, which need the runtime’s own multi-node flags too.',

  'working.title': 'How each figure is counted',
  'tag.exact': 'exact',
  'tag.estimate': 'estimate',
  'entry.spare': 'To spare',
  'entry.short': 'Short by',
  'entry.prefill': 'Prefill',
  units:
    'That is {bytes} bytes: {mib} MiB, or {gb:rounded} GB in the decimal units of file listings.',
  sources: 'From the config, unless marked:',
  'source.default': 'family default',
  'source.derived': 'derived',
  'source.override': 'overridden',
  'origin.chosen': 'The format is the one chosen above.',
  'origin.dtype': 'The format is the config’s `dtype`; servers load float32 in 16 bits.',
  'origin.assumed': 'The config gives no `dtype`, so 16 bits are assumed.',
  'origin.quantization': 'The formats follow the config’s `quantization_config`, module by module.',
  'origin.converted': 'This is the model converted to GGUF and not quantised.',

  'term.weights.share': '{params:params} parameters in `{encoding}` × {bits:rounded} bits',
  'term.weights.slice':
    '{params:params} parameters in `{encoding}` × {bits:rounded} bits with repeats ÷ {shards} GPUs',
  'term.weights.elsewhere': 'Less what is on other GPUs or in system memory',
  'term.weights.tower': 'The vision tower: {params:params} parameters, unquantised',
  'term.weights.rope':
    'RoPE tables: 2 bytes × the rotated dimensions × every position that the config allows',
  'term.kv.full':
    '{layers} {layers|layer|layers} × {heads} KV {heads|head|heads} × ({keyDims} key + {valueDims} value) × {size} {size|byte|bytes} × {entries} tokens × {copies} {copies|sequence|sequences}',
  'term.kv.window':
    '{layers} {layers|layer|layers} with a window of {window} × {heads} KV {heads|head|heads} × ({keyDims} key + {valueDims} value) × {size} {size|byte|bytes} × {entries} tokens × {copies} {copies|sequence|sequences}',
  'term.kv.latent':
    '{layers} {layers|layer|layers} × {elements} latent elements × {size} {size|byte|bytes} × {entries} tokens × {copies} {copies|sequence|sequences}',
  'term.kv.index':
    '{layers} {layers|layer|layers} × {elements} indexer elements × {size} {size|byte|bytes} × {entries} entries × {copies} {copies|sequence|sequences}',
  'term.kv.compressed':
    '{layers} {layers|layer|layers} × {elements} elements × {size} {size|byte|bytes} × {entries} pooled entries × {copies} {copies|sequence|sequences}',
  'term.kv.padding': '{layers} empty {layers|layer|layers}, to fill a group of {group}',
  'term.state.plain':
    '({recurrent} recurrent elements × {recurrentSize} bytes + {conv} convolution elements × {convSize} bytes) × {copies} {copies|sequence|sequences}',
  'term.state.blocks':
    '{groups} {groups|group|groups} of layers × one block of {block:bytes} (as large as {tokens} tokens of attention) × {copies} {copies|sequence|sequences}',
  'term.compute.graph':
    '4 bytes × {tokens} tokens in a pass × (5 × {width} wide + the widest of: {vocab} logits, {mlp} in the MLP, {attention} in attention, {masks} in masks)',
  'term.compute.sampler':
    'Sampling: 14.5 bytes × {sequences} sequences × {vocab} logits + 2 bytes × {tokens} tokens × {width} wide + 0.05 GiB',
  'term.compute.forward':
    'A forward step: {size} bytes × {tokens} tokens × (3 × {inner} in the MLP + 4 × {width} wide)',
  'term.compute.experts':
    'Experts: 2 bytes × {tokens} tokens × {active} active × (max(2 × {inner}, {width}) + max({inner}, {width}))',
  'term.compute.tower': 'The vision tower’s activations; some towers take up to 1 GiB',
  'term.compute.copy':
    'One layer’s keys and values again: {size} bytes × {elements} elements × {tokens} tokens',
  'term.compute.logits': 'The last token’s logits: 4 bytes × {sequences} × {vocab}',
  'term.compute.reserve':
    'The reserve: (512 + 1.5 × {chunk} chunk + 2 × {batch} batch + 128 × {gpus}) MiB, at least {floor:bytesShort}, × {share:percent} free',
  'term.compute.images': 'Kept free for images: {share:percent} of the other {rest:bytesShort}',
  'term.overhead.backend': 'The driver and back end, as logged on NVIDIA cards of this size',
  'term.overhead.context': 'The CUDA context and libraries, as assumed',
  'term.overhead.torch': 'Memory outside PyTorch, as logged on one H100',
  'term.overhead.nccl':
    'Memory outside PyTorch, as logged on H100s with NVLink; cards on PCIe take less',
  'term.overhead.graphs': 'CUDA graphs, as set above',
  'term.limit.utilization':
    'Usable: a utilisation of {share} × the {device:gib} that the GPU reports',
  'term.limit.device': 'Usable: the total that the GPU’s driver reports',
  'term.limit.unified': 'Usable: the GPU’s part of the machine’s {device:gib}',
  'term.used': 'Needed: the sum of the parts above',
  'term.log.vllm':
    'The cache pool, of {blocks} blocks. The log should show about {tokens} tokens, and a concurrency of {concurrency:rounded} at {context} tokens',
  'term.prefill.matmul':
    '{context} tokens × {perToken:flops} for each, at 2 for every weight that a token passes',
  'term.prefill.attention':
    '{pairs} visible query-key pairs in the average layer × {perPair:flops} for a pair in all layers',
  'term.speed.first':
    'First token: {flops:flops} ÷ ({shards} × {peak:flops} a second × {flopsShare})',
  'term.speed.rate':
    'Tokens a second: the lesser of {bandwidth} GB/s × {bandwidthShare} ÷ {stepBytes:bytes} read in a step, and the same compute ÷ {stepFlops:flops}',

  'remark.weights.llama.cpp':
    'The file’s tensors take {file:bytes}, and its input embedding stays in system memory. A published file may use its maker’s own mix.',
  'remark.bits': 'A quantised format’s bits include its scales.',
  'remark.kv.minimum':
    'A sliding layer holds no more than its window, and latent attention only its latent.',
  'remark.kv.transformers':
    'The cache grows as it goes, and a sliding layer keeps one token less than its window.',
  'remark.kv.llama.cpp':
    'llama.cpp allocates it all at start, in multiples of 256 tokens; a unified cache is one long sequence. Its log gives this as the KV buffer size.',
  'remark.kv.vllm':
    'This is what these sequences need, in whole blocks; a sliding layer holds its window and one step. vLLM turns all its spare memory into more blocks.',
  'remark.kv.sglang':
    'This is what these sequences need, with every layer counted as full. SGLang turns all its spare memory into more cache.',
  'remark.stage': 'This GPU holds {stageLayers} of the {layers} layers.',
  'remark.estimate.transformers': 'No run of transformers has confirmed this.',
  'remark.estimate.llama.cpp': 'No run of llama.cpp on a GPU has confirmed this.',
  'remark.estimate.vllm':
    'vLLM’s figures were checked against its logs on H100s only, and not for every mechanism.',
  'remark.estimate.sglang': 'This follows SGLang’s source, and no run has confirmed it.',
  'remark.limits':
    'The longest context, the most sequences and the fewest GPUs are where this margin reaches zero, with all else as set.',
  'remark.prefill':
    'A multiply-add counts as 2, and masked pairs not at all. One more token takes {decodeFlops:flops}.',
  'remark.scan': 'The scan of recurrent layers is left out.',
  'remark.speed':
    'The shares of the peaks come from published runs of dense models with prompts of up to 1,024 tokens. Longer prompts and experts are extrapolated.',
});
