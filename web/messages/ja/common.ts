export default { copy: 'コピー' };
