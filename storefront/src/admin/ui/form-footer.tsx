import type { ReactElement, ReactNode } from 'react'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'

type FormFooterProps = {
  formId: string
  isBusy: boolean
  onCancel: () => void
  /** The submit button's label. */
  children: ReactNode
}

/** The buttons of a dialog whose body is a form. */
export function FormFooter({ formId, isBusy, onCancel, children }: FormFooterProps): ReactElement {
  const t = useT()
  return (
    <>
      <Button variant="outline" onClick={onCancel}>
        {t('common.cancel')}
      </Button>
      <Button type="submit" form={formId} loading={isBusy} mdDown={{ flex: '1' }}>
        {children}
      </Button>
    </>
  )
}
