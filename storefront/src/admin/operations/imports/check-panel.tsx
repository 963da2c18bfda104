import type { DescribedProblem } from '@vitrina/shared/operations/problems'
import { Children, type PropsWithChildren, type ReactElement } from 'react'
import { Panel } from '~/admin/ui/panel'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'

type CheckPanelProps = PropsWithChildren<{ warnings: DescribedProblem[] }>

/** What the owner must not miss. With nothing to say, it takes no room. */
export function CheckPanel({ warnings, children }: CheckPanelProps): ReactElement | null {
  const t = useT()
  if (warnings.length + Children.toArray(children).length === 0) return null
  return (
    <Panel title={t('importScreen.check')}>
      {warnings.map(({ column, message }, index) => (
        <Alert key={index} tone="warning" title={column}>
          {message}
        </Alert>
      ))}
      {children}
    </Panel>
  )
}
