export function download(fileName: string, text: string, mediaType: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: mediaType }));
  link.download = fileName;
  link.click();
  // Safari reads the blob after the click returns.
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, 60_000);
}

function csvCell(cell: string | number): string {
  if (typeof cell === 'number') return String(cell);
  // A spreadsheet runs a cell that opens like a formula, even in quotes, unless an apostrophe leads.
  const text = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/.test(cell) ? `'${cell}` : cell;
  return `"${text.replaceAll('"', '""')}"`;
}

/** RFC 4180, with the byte order mark that makes Excel read UTF-8. */
export function csv(rows: readonly (readonly (string | number)[])[]): string {
  return `\ufeff${rows.map((row) => `${row.map(csvCell).join(',')}\r\n`).join('')}`;
}
