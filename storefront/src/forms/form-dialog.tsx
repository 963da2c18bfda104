import { chakra } from '@chakra-ui/react'
import { useId, type PropsWithChildren, type ReactElement, type SyntheticEvent } from 'react'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { GuardedDialog } from '~/ui/guarded-dialog'

export type FormDialogProps = PropsWithChildren<{
  title: string
  /** Its button's label. */
  action: string
  back?: string
  isDanger?: boolean
  isBusy?: boolean
  /** What went wrong, where no field is to blame. */
  failure?: string
  /** Closing it then asks first. */
  hasWork?: boolean
  onSubmit: (event: SyntheticEvent<HTMLFormElement>) => void
  onClose: () => void
}>

export function FormDialog(props: FormDialogProps): ReactElement {
  const { title, action, back, isDanger, isBusy, failure, hasWork = false, onSubmit } = props
  const t = useT()
  const formId = useId()
  const close = (): void => {
    // Closed halfway, it would have nowhere to show a failure.
    if (!isBusy) props.onClose()
  }
  const footer = (
    <>
      <Button variant="outline" onClick={close}>
        {back ?? t('common.cancel')}
      </Button>
      <Button type="submit" form={formId} variant={isDanger ? 'danger' : 'solid'} loading={isBusy}>
        {action}
      </Button>
    </>
  )
  return (
    <GuardedDialog title={title} footer={footer} hasWork={hasWork} onClose={close}>
      <chakra.form
        id={formId}
        display="grid"
        gridTemplateColumns="minmax(0, 1fr)"
        gap="4"
        noValidate
        onSubmit={(event) => {
          event.preventDefault()
          onSubmit(event)
        }}
      >
        {failure && (
          // A long form may be scrolled to its end.
          <Alert tone="danger" position="sticky" top="0" zIndex="1">
            {failure}
          </Alert>
        )}
        {props.children}
      </chakra.form>
    </GuardedDialog>
  )
}
