import type { Translation } from '../area.js';
import type { common } from '../en/common.js';

export default {
  model: 'モデル',
  context: 'コンテキスト長（トークン）',
  'typed.whole': '{min} から {max} までの整数を入力してください。',
  'typed.number': '{min} から {max} までの数を入力してください。',
  'source.own': 'あなたの config',
  'source.edited': '{name}（編集済み）',
  'source.unknown-model':
    '`{name}` というプリセットはありません。モデルを選ぶか、config を貼り付けてください。',
  'source.unreachable': '`{name}` の config を取得できませんでした。',
  'source.retry': '再試行',
  'paste.open': 'config を貼り付ける',
  'paste.placeholder': 'config.json を貼り付けるか、ファイルをドロップしてください。',
  'paste.long':
    'この config は {length} 文字あり、長すぎて表示できません。置き換えるには別の config を貼り付けてください。',
  'paste.private': '貼り付けた内容はブラウザーの外に出ません。',
  fault: '入力の誤りではなく、ropescope の不具合で計算に失敗しました：`{detail}`',
  stale: '古い結果：最後に計算できた値を表示しています。',
  estimate: '推定',
  'estimate.why': '`{family}` の一部の数値はランタイムで確認されていません：`{fields}`。',
  'severity.error': 'エラー',
  'severity.warning': '警告',
  'severity.info': '補足',
  undo: '元に戻す',
  dismiss: '閉じる',
  copy: 'コピー',
  'copy.done': 'コピーしました',
  'copy.refused': '選択しました。メニューかキーボードでコピーしてください',
  'figure.table': '表で見る',
  'figure.save': 'SVG で保存',
  'axis.log': '{title}（対数目盛）',
} satisfies Translation<typeof common>;
