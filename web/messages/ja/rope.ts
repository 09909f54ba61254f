import type { Translation } from '../area.js';
import type { rope } from '../en/rope.js';

export default {
  'answer.plain': 'スケーリングなしで **{declared:tokens} トークン**を宣言しています。',
  'answer.extended':
    '`{type}` で {factor:times} に拡張し、**{declared:tokens} トークン**を宣言しています。',
  'answer.unread':
    '**{declared:tokens} トークン**を宣言していますが、スケーリングを読み取れません。',
  'answer.undeclared': 'この config はコンテキスト長を宣言していません。',
  'answer.slowest': '最も長い波長は **{wavelength:tokens}** トークンです。',
  'answer.slowest-turning':
    '一部のペアはまったく回転せず、残りのうち最も長い波長は **{wavelength:tokens}** トークンです。',
  'no-rope': 'このモデルはクエリとキーを回転しないため、表示や拡張の対象となる RoPE がありません。',
  tabs: 'RoPE ツールの項目',
  'tab.see': '見る',
  'tab.check': '点検',
  'tab.check.count': '点検（{problems}）',
  'tab.extend': '拡張',
  'tab.article': '例',
  pictures: '図',
  'picture.wavelengths': '波長',
  'picture.rotation': '回転',
  'picture.angles': '角度',
  'picture.score': 'スコア',
  'picture.head': 'ヘッド',
  layers: '層',
  'layers.global': 'グローバル層 {layers} 個、θ = {theta}',
  'layers.local': 'ローカル層 {layers} 個（ウィンドウ {window}）、θ = {theta}',
  'layers.draft': 'マルチトークン予測ヘッド、θ = {theta}',
  tokens: '{tokens:tokens} トークン',
  pair: 'ペア',
  wavelength: '波長',
  stretch: '伸長率',
  turns: '回転数',
  score: 'スコア',
  scaled: 'スケーリング後',
  unscaled: 'スケーリング前',
  engine: 'エンジン',
  'axis.pair': '次元のペア（速い順）',
  'axis.wavelength': '1 周にかかるトークン数',
  'axis.angle': '通過した角度',
  'axis.distance': '距離（トークン）',
  'axis.score': 'スコア（距離 0 で 1）',
  theta: '基数 θ（rope_theta）',
  'theta.compare': '比較する θ',
  'theta.is': 'θ = {theta:tokensShort}',
  'theta.own': 'このモデル、θ = {theta:tokensShort}',
  'theta.trial': '試しの値です。config は変わりません。',
  'theta.reset': '{theta} に戻す',
  'wavelengths.title': '各ペアの波長',
  'wavelengths.point':
    '**{pairs} ペア中 {wrapping} ペア**が {reach:tokens} トークン以内に 1 周します。最も遅いペアは **{wavelength:tokens}** トークンかかるため、1 周しません。',
  'wavelengths.all-wrap':
    '**{pairs} ペアすべて**が {reach:tokens} トークン以内に 1 周します。最も遅いペアでも **{wavelength:tokens}** トークンなので、遠いトークンが近くに見えることがあります。',
  'wavelengths.all-wrap.still':
    '**回転する {pairs} ペアすべて**が {reach:tokens} トークン以内に 1 周します。ヘッドの残りは回転しないため、これは設計どおりです。',
  'wavelengths.described': '{pairs} ペアの波長。最大で {wavelength:tokens} トークンです。',
  'wavelengths.caption':
    '各点は、位置が進むと時計の針のように回る次元のペアです。速いペアが何周もするのは想定どおりで、最も遅いペアまで 1 周したときだけが危険信号です。',
  'wavelengths.other-head':
    'このヘッドは {dims} 次元を回転するため、スケーリング前の最も長い波長は {wavelength:tokens} です。よく見る表は 128 次元を仮定しており、その場合は {usual:tokens} です。',
  'band.kept': 'そのまま',
  'band.blended': '混合',
  'band.stretched': '{factor:times} に伸長',
  'band.wraps': '1 周を超えるペア',
  'rule.context': 'コンテキスト {tokens:tokensShort}',
  'rule.window': 'ウィンドウ {tokens:tokensShort}',
  'rule.declared': '宣言 {tokens:tokensShort}',
  'rule.original': '元の長さ {tokens:tokensShort}',
  'rotation.title': '位置に応じて回転したクエリとキー',
  'rotation.point':
    '**{distance} トークン**離れたクエリとキーのスコアは、ヘッド全体で **{score}** です。両方を一緒に動かすと、針は回りますがスコアは変わりません。',
  'rotation.fast': '速いペア',
  'rotation.middle': '中間のペア',
  'rotation.slow': '遅いペア',
  'rotation.period': '1 周に',
  'rotation.score': 'スコア {score}',
  'rotation.both': '両方を一緒に動かす',
  'rotation.queryAt': 'クエリの位置（q）',
  'rotation.keyAt': 'キーの位置（k）',
  'rotation.query-angle': 'クエリ（ラジアン）',
  'rotation.key-angle': 'キー（ラジアン）',
  'rotation.caption':
    '各ペアのスコアは 2 本の針がなす角の余弦で、その角は距離だけで決まります。ここでは回転前のクエリとキーは等しいとします。',
  'angles.point':
    '{trained:tokens} トークンで学習し、スケーリングなしで {target:tokens} トークンを扱うと、**遅い {unseen} ペア**がモデルの見たことのない角度に達します。',
  'angles.point.none':
    '{trained:tokens} トークンで学習して {target:tokens} トークンを扱っても、これらの層は**新しい角度に出会いません**。',
  'angles.point.none-left': 'スケーリングすれば**なくなります**。',
  'angles.point.some-left':
    'スケーリングしても **{unseen} ペア**が残り、これは長い系列での学習でしか補えません。',
  'angles.without': 'スケーリングなし',
  'angles.with-own': 'この config のスケーリングあり',
  'angles.with-yarn': 'YaRN あり',
  'angles.seen': '学習で見た角度',
  'angles.met': '目標の長さで出会う角度',
  'angles.unseen': '未知の角度',
  'angles.none-unseen': '新しい角度なし',
  'angles.described': '{pairs} ペア中 {unseen} ペアが、学習になかった角度に達します。',
  'angles.trained-since':
    '元の長さとの比較です。Llama 3.1 のように、その後スケーリング付きでより長く学習したモデルもあります。',
  'angles.assumed': 'config に長さがないため、学習長は仮定した値です。',
  'angles.declared':
    '宣言された長さを学習長とみなしています。モデルカードにはより短い値が載っていることがあります。',
  'angles.caption':
    '速いペアは学習中に何周もしたので、すべての角度を知っています。遅いペアは円の一部しか通っていません。スケーリングは、長いコンテキストがその範囲に収まるまでペアを遅くします。',
  'score.title': '距離とアテンションスコア',
  'score.point':
    'スコアは**距離とともに減衰します**。θ が大きいほど減衰は緩やかで、遠くまで届く代わりに近いトークンの区別が鈍ります。',
  'score.point.scaled':
    'スコアは**距離とともに減衰します**。スケーリングは減衰を遠くへずらし、遠いトークンを学習時のより近いトークンと同じスコアにします。',
  'score.described': '距離に対するスコアの 2 本の曲線：{first} と {second}。',
  'score.caption':
    'クエリとキーが等しくヘッド全体に均等に広がる場合の、位置だけの効果を近傍の距離で平均したものです。学習済みのヘッドではペアごとに重みが異なります。',
  'head.title': 'クエリヘッドの次元',
  'head.one': 'クエリヘッド 1 つ',
  'head.point.whole':
    'ヘッドの **{headDims} 次元すべて**が、速さの異なる {pairs} ペアとして回転します。',
  'head.point.part':
    'ヘッドの **{headDims} 次元中 {rotatedDims} 次元**が回転します。残りは距離によらず内容だけで照合します。',
  'head.rotated': '回転 {dims}',
  'head.still': '非回転 {dims}',
  'head.dims': '次元',
  'head.rotated-dims': '回転',
  'head.described': '{name}：{headDims} 次元中 {rotatedDims} 次元が回転します。',
  'head.caption': '棒 1 本が 2 次元で、最も速いペアから回転しないものの順に並べています。',
  'check.clean':
    '{context:tokens} トークンでの RoPE 設定に**問題は見つかりませんでした**。その長さでモデルが機能するかは、評価しないと分かりません。',
  'check.problems': '{context:tokens} トークンでの RoPE 設定に **{count} 件の問題**があります。',
  'fix.show': '修正する行を表示',
  'fix.applied': 'config を編集しました：{fix}',
  'fix.set': '{key} を {value} にする',
  'fix.remove': '{key} を削除',
  'fix.rename': '{key} に名前を変える',
  'fix.swap': '{first} と {second} を入れ替える',
  'fix.use-type': 'タイプ {type} を使う',
  'fix.use-theta': 'θ = {theta} を使う',
  'fix.llama3-bands': 'Llama 3.1 の値を追加',
  'fix.move-scaling': 'スケーリングを読まれる場所にコピー',
  'fix.older-keys': '旧形式のキーも書く',
  'limits.title': '各エンジンが受け付ける最長のコンテキスト',
  'limits.tokens': 'トークン',
  'limits.beyond': 'それ以上を求めると',
  'limits.none': '上限なし',
  'limits.unknown': '記載なし',
  'limits.older-vllm': '2026 年 9 月より前の vLLM',
  'limits.runs-on': '動き続けるが品質が落ちる',
  'limits.refuses': '起動を拒否',
  'limits.caps': '全量を確保し、各スロットを制限',
  'limits.broken':
    'この config にはエラーがあるため、エンジンがまったく読み込めないこともあります。',
  'limits.unasked':
    '`--max-model-len` で指定しない限り、vLLM は {tokens:tokens} トークンまでしか扱いません。',
  'limits.lifting':
    '`VLLM_ALLOW_LONG_MAX_MODEL_LEN` と `SGLANG_ALLOW_OVERWRITE_LONGER_CONTEXT_LEN` は上限を外すだけで、スケーリングはしません。',
  'plan.target': '目標のコンテキスト長（トークン）',
  'plan.trained': '学習長（トークン）',
  'trained.written': '`original_max_position_embeddings` の値です。',
  'trained.derived': '倍率込みの宣言値 {declared:tokens} を倍率で割った値です。',
  'trained.published': '開発元のモデルカードの値です。config の宣言は {declared:tokens} です。',
  'trained.declared': 'config が宣言する長さです。モデルカードではもっと短いことがあります。',
  'trained.none': 'config に長さがないため、仮定した値です。',
  'trained.yours': '{known:tokens} の代わりに入力した値です。',
  'plan.answer':
    '{method} の**倍率 {factor}** で、{original:tokens} トークンが **{target:tokens}** になります。',
  'plan.answer.theta':
    '{method} では **θ = {theta}** でコンテキストが **{target:tokens}** になります。',
  'plan.method': '手法',
  'method.yarn': 'YaRN',
  'method.yarn.line': '遅いペアだけを伸ばします。学習なしで使え、短い文章では少し性能が落ちます。',
  'method.linear': '線形',
  'method.linear.line':
    'すべてのペアを一様に伸ばすため、隣同士の区別がぼやけます。ファインチューニングが必要です。',
  'method.ntk': 'NTK-aware',
  'method.ntk.line':
    '式に従って θ を上げます。小幅なら学習は不要ですが、中間のペアは新しい角度に出会います。',
  'method.abf': 'ABF',
  'method.abf.line': 'θ を任意に上げるため、短い距離を担うペアが減ります。追加学習が必要です。',
  'method.llama3': 'llama3',
  'method.llama3.line':
    'YaRN に似ていますが、混合の幅が狭く、アテンション係数がありません。Meta はこれで追加学習しました。',
  'stretch.title': '各手法がペアを遅くする度合い',
  tuning: '混合の範囲を調整',
  'tuning.theta': '新しい θ',
  'tuning.betaFast': 'これより多く回るペアはそのまま（beta_fast）',
  'tuning.betaSlow': 'これより少なく回るペアは伸長（beta_slow）',
  'tuning.highFreqFactor': 'これより多く回るペアはそのまま（high_freq_factor）',
  'tuning.lowFreqFactor': 'これより少なく回るペアは伸長（low_freq_factor）',
  'caution.replaces':
    'config 本来の RoPE タイプを置き換えます。そのタイプで学習したモデルなら、どの長さでも劣化するか、読み込めなくなります。タイプは変えないほうが安全です。',
  'caution.stacks':
    'config のスケーリングは残り、その上に新しい θ が加わります。古い vLLM は θ によらず YaRN の倍率で上限を決めます。',
  'caution.local-only':
    'このモデルではウィンドウ付きの層だけが回転するため、コンテキストを伸ばしても新しい角度は現れません。宣言する長さを上げるだけで足りるかもしれません。',
  'caution.global-only': '変わるのはグローバル層だけです。ローカル層はウィンドウの外を見ません。',
  'caution.own-code':
    'このモデルは、これらのキーを無視する独自コードで動く場合があります。編集で出力が変わるか確かめてください。',
  'plan.edit': 'ファイルを編集するか…',
  'plan.config': '変わる行',
  'plan.copies-all': 'コピーされるのは編集後のファイル全体です。',
  'plan.apply': 'config に適用',
  'plan.is-applied': '適用済み',
  'plan.applied': '{method} で {target:tokens} トークンに拡張しました。',
  'plan.flags': '…そのままフラグで渡す',
  'plan.command': '{engine} のコマンド',
  'plan.model-id': 'モデル ID またはパス',
  'engine.vllm': 'vLLM 0.12 より前は、`rope_parameters` の代わりに `rope_scaling` と書きます。',
  'engine.sglang': 'SGLang は `attention_factor` を無視し、倍率から独自に求めます。',
  'engine.llama.cpp': '`-np N` を付けると、各スロットは `-c` の N 分の 1 になります。',
  'engine.transformers':
    'transformers 5 用です。`from_pretrained` の後で config を変えても効果はありません。',
  'engine.arch': '`ARCH` は GGUF ファイルの `general.architecture` に置き換えてください。',
  'plan.quality':
    '**宣言を長くしても品質は保証されません。** 新しい長さ全体での検索性能を評価し、スケーリングは全リクエストに効くため短い文章も前後で比べてください。倍率は必要最小限にしましょう。',
  'price.title': 'コスト',
  'price.cache': 'KV キャッシュ',
  'price.prefill': 'プリフィル',
  'price.share': 'アテンションの割合',
  'price.gpu': '収まるかと時間を調べる GPU',
  'price.no-gpu': 'なし',
  'price.fit': '収まるか',
  'price.fits': '収まる',
  'price.short': '≈ {bytes:bytes} 不足',
  'price.refused': '拒否',
  'price.first-token': '最初のトークン',
  'price.seconds': '≈ {low:seconds}〜{high:seconds}',
  'price.assumes': '{engine} で GPU 1 基、1 シーケンス、重みは config のままの場合です。',
  'price.fragment': 'コストの計算にはモデルのサイズが必要です。config 全体を貼り付けてください。',
  scenes: '例',
  'scenes.hint': '記事に沿った例で、それぞれ専用のモデルを使います。',
  'scene.theta': '波長としての θ',
  'scene.abf': 'θ を上げた Qwen3',
  'scene.deepseek-kimi': 'DeepSeek と Kimi',
  'scene.half': '半分だけ回転',
  'scene.trained-long': '学習か拡張か',
  'scene.not-free': 'ただではない',
  'theta.point':
    'θ = {theta} のとき、128 次元ヘッドの最も遅いペアは **{wavelength:tokens} トークン**で 1 周します。',
  'theta.table': '最も長い波長',
  'theta.fast-wrap':
    '速いペアが 1 周を超えるのは想定どおりで、Qwen3-8B では {pairs} ペア中 {wrapping} ペアが {context:tokens} トークン以内にそうなります。危険信号は最も遅いペアが 1 周したときだけです。',
  'abf.point':
    'Qwen3 は学習中に θ を {from} から {to} に上げました。最も長い波長は **{growth:tokens} 倍**になりました。',
  'abf.gain': '得るもの：長い波長',
  'abf.loss': '失うもの：近いトークンのスコア差',
  'abf.price':
    '同じ数のペアがより広い範囲を受け持ちます。{tokens} トークン以内に 1 周するペアは **{before}** から **{after} ペア**に減り、近い位置を区別するペアが少なくなります。',
  'deepseek-kimi.point':
    'どちらも {trained:tokens} トークンを YaRN で伸ばします。**DeepSeek-V3 は**速いペアから遅いペアへ徐々に混ぜ、**Kimi K2 は**一段で切り替え、より大きな θ から始めます。',
  'deepseek-kimi.factor': 'YaRN の倍率',
  'deepseek-kimi.declared': '宣言された長さ',
  'deepseek-kimi.blended': '混合されるペア',
  'deepseek-kimi.unscaled': '最長波長（前）',
  'deepseek-kimi.scaled': '最長波長（後）',
  'deepseek-kimi.dims':
    '記事の {first:tokens} と {second:tokens} は 128 次元を回転する場合の値です。これらのモデルは {dims} 次元を回転します。',
  'deepseek-kimi.length':
    '記事は DeepSeek-V3 を 128K としていますが、config の宣言は 40 × 4,096 の {declared:tokens} です。記事の α と β は `beta_slow` と `beta_fast` です。',
  'half.point':
    '**GLM-4.5 はヘッドの半分**を、**DeepSeek-V3 は 3 分の 1** を回転します。残りの次元は距離によらず内容だけで照合します。',
  'half.wavelength':
    '回転するのは {dims} 次元なので、GLM-4.5 の最も長い波長は {wavelength:tokens} トークンです。記事の {usual:tokens} は 128 次元の場合の値です。',
  'half.flops': '半分だけ回転して節約できる FLOPs はごくわずかで、ここでの計算には含めていません。',
  'trained-long.point':
    'どちらも {tokens:tokens} トークンに届きます。**Llama 3.1 はその長さの文章で学習**し、**Qwen3-8B は推論時に引き伸ばします**。',
  'trained-long.llama': 'Llama 3.1：長く学習',
  'trained-long.llama.how':
    'θ = 500,000 で、6 段階・約 800B トークンをかけて 8K から 128K に伸ばしました。',
  'trained-long.qwen': 'Qwen3-8B：拡張',
  'trained-long.qwen.how': '追加学習なしに、config の数行で YaRN を有効にします。',
  'trained-long.first': '学習',
  'trained-long.longer': 'さらに長く学習',
  'trained-long.scaled': 'スケーリングのみ',
  'trained-long.to': '{tokens:tokens} まで',
  'trained-long.no-proof':
    '`rope_scaling` があっても、長く学習していない証拠にはなりません。Llama 3.1 にはそれがあり、長く学習もしています。',
  'trained-long.no-guarantee':
    '最も長い波長がコンテキストを上回るかは、最初の確認にすぎません。スケーリングを外した Llama 3.1 は {wavelength:tokens} トークンでこれを満たしますが、遅いペアが未知の角度に達して破綻します。',
  'not-free.point':
    'Qwen3-8B を {from:tokens} から {to:tokens} トークンにすると、**キャッシュは {cache:times}**、**アテンションの計算は {work:times}** になります。',
  'not-free.cache': 'KV キャッシュ（fp16）',
  'not-free.work': 'プリフィルでのアテンションの計算量',
  'not-free.share':
    'このときプリフィルに占めるアテンションの割合は {from:percent} から {to:percent} に増え、プリフィル全体は {total:times} になります。',
  'not-free.yarn':
    '{tokens:tokens} トークンは Qwen3-8B が宣言する {declared:tokens} を超えるため、その行は YaRN を前提とします。',
} satisfies Translation<typeof rope>;
