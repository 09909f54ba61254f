import type { Translation } from '../area.js';
import type { common } from '../en/common.js';

export default {
  model: '모델',
  context: '문맥 길이(토큰)',
  'typed.whole': '{min}부터 {max}까지의 정수를 입력하세요.',
  'typed.number': '{min}부터 {max}까지의 수를 입력하세요.',
  'source.own': '내 config',
  'source.edited': '{name} (수정됨)',
  'source.unknown-model': '`{name}` 프리셋은 없습니다. 모델을 고르거나 config를 붙여 넣으세요.',
  'source.unreachable': '`{name}`에서 config를 가져오지 못했습니다.',
  'source.retry': '다시 시도',
  'paste.open': 'config 붙여 넣기',
  'paste.placeholder': 'config.json을 붙여 넣거나 파일을 끌어다 놓으세요.',
  'paste.long':
    '이 config는 {length}자로, 표시하기에 너무 깁니다. 바꾸려면 다른 config를 붙여 넣으세요.',
  'paste.private': '붙여 넣은 내용은 브라우저 밖으로 나가지 않습니다.',
  fault: '입력의 문제가 아니라 ropescope의 오류로 계산에 실패했습니다: `{detail}`',
  stale: '이전 결과: 마지막으로 계산에 성공한 값입니다.',
  estimate: '추정',
  'estimate.why': '`{family}`의 일부 수치는 런타임으로 확인되지 않았습니다: `{fields}`.',
  'severity.error': '오류',
  'severity.warning': '경고',
  'severity.info': '참고',
  undo: '되돌리기',
  dismiss: '닫기',
  copy: '복사',
  'copy.done': '복사됨',
  'copy.refused': '선택됨: 메뉴나 키보드로 복사하세요',
  'figure.table': '표로 보기',
  'figure.save': 'SVG로 저장',
  'axis.log': '{title} (로그 눈금)',
} satisfies Translation<typeof common>;
