const EMOTION_STYLE = /<style data-emotion="(\S+) ([^"]*)">(.*?)<\/style>/gs

const marker = (names: string): string => `<style data-emotion="${names}"></style>`

/**
 * Emotion writes each style beside its element, where it would count as a child and as text.
 * In the browser it moves its tags, which would restyle the whole page. So the rules go in a plain
 * sheet, and empty tags tell Emotion which ones the page already has.
 */
export function hoistStyles(html: string): string {
  const markers: string[] = []
  const classes: string[] = []
  let rules = ''
  const page = html.replace(EMOTION_STYLE, (_tag, key: string, names: string, css: string) => {
    if (key === 'css') classes.push(names)
    else markers.push(marker(`${key} ${names}`))
    rules += css
    return ''
  })
  markers.push(marker(`css ${classes.join(' ')}`))
  return page.replace('</head>', () => `<style>${rules}</style>${markers.join('')}</head>`)
}
