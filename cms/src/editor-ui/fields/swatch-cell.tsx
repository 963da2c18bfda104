import type { DefaultServerCellComponentProps } from 'payload'
import type { ReactNode } from 'react'

export function SwatchCell({ cellData }: DefaultServerCellComponentProps): ReactNode {
  if (typeof cellData !== 'string') return null
  return <span className="shop-swatch" title={cellData} style={{ background: cellData }} />
}
