const EMOTION_STYLE = /<style data-emotion="[^"]*">.*?<\/style>/gs

/** Emotion writes each style beside its element, where it would count as a child and as text. */
export function hoistStyles(html: string): string {
  const styles = html.match(EMOTION_STYLE)?.join('') ?? ''
  return html.replace(EMOTION_STYLE, '').replace('</head>', () => `${styles}</head>`)
}
