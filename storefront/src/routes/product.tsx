import type { ReactElement } from 'react'
import { Page } from '~/ui/page'

export default function ProductRoute(): ReactElement {
  return <Page />
}
