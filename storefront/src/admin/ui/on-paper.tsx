import { chakra } from '@chakra-ui/react'
import { Global } from '@emotion/react'
import type { PropsWithChildren, ReactElement } from 'react'
import { createPortal } from 'react-dom'

/** Black on white, whatever the shop's colours. */
export const Paper = chakra('div', {
  base: { bg: 'Canvas', color: 'CanvasText', colorScheme: 'light' },
})

/** While it is rendered, printing gives its children and nothing else. The screen doesn't show them. */
export function OnPaper({
  size = 'auto',
  margin = '0',
  children,
}: PropsWithChildren<{ size?: string; margin?: string }>): ReactElement {
  const styles = {
    '@page': { size, margin },
    '@media print': {
      'html, body': { background: 'none', minHeight: 0 },
      'body > :not([data-on-paper])': { display: 'none !important' },
    },
  }
  return createPortal(
    <Paper data-on-paper display="none" _print={{ display: 'block' }}>
      <Global styles={styles} />
      {children}
    </Paper>,
    document.body,
  )
}
