// The method's listing. Returns a function that marks the lines of a step.
function listCode(code, box) {
  const keyword = /\b(and|break|continue|def|else|for|from|if|import|in|not|or|return|while)\b/;
  const lines = code.map(({ text }) => {
    const indent = text.length - text.trimStart().length;
    // Split by a group, the keywords are the odd parts.
    const parts = text.split(keyword).map((part, i) => (i % 2 ? html("b", {}, part) : part));
    return html("div", { style: `--indent: ${indent}ch` }, parts);
  });
  box.replaceChildren(...lines);

  return ({ step, kind }) => {
    lines.forEach((line, i) => (line.className = code[i].step === step ? `now ${kind}` : ""));
    const margin = box.clientHeight / 4;
    reveal(box, box.querySelectorAll(".now"), { top: margin, bottom: margin });
  };
}
