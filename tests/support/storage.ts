/** A `Storage` in memory that holds at most `quota` characters. Its items are its own keys. */
export function memoryStorage(quota = Infinity) {
  const methods = {
    quota,
    getItem(key) {
      return Object.hasOwn(this, key) ? this[key] : null;
    },
    setItem(key, text) {
      const size = Object.values({ ...this, [key]: text }).join('').length;
      if (size > methods.quota) throw new DOMException('Full', 'QuotaExceededError');
      this[key] = text;
    },
    removeItem(key) {
      delete this[key];
    },
  };
  return Object.create(methods);
}
