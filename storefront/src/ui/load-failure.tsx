import type { ReactElement, ReactNode } from 'react'
import { useT } from '~/lib/use-t'
import { Button } from './button'
import { EmptyState } from './empty-state'
import { AlertIcon } from './icons'

type LoadFailureProps = {
  title: string
  onRetry: () => unknown
  headingAs?: 'h1' | 'h2' | 'h3'
  children?: ReactNode
}

/** Stands in for data that SWR is still trying to fetch. */
export function LoadFailure({ onRetry, children, ...heading }: LoadFailureProps): ReactElement {
  const t = useT()
  return (
    <EmptyState
      role="alert"
      icon={<AlertIcon size={32} />}
      description={t('error.retrying')}
      {...heading}
    >
      <Button onClick={() => onRetry()}>{t('error.refresh')}</Button>
      {children}
    </EmptyState>
  )
}
