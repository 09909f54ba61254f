export default { copy: '复制' };
