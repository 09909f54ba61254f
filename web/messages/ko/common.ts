export default { copy: '복사' };
