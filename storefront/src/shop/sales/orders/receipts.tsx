import { Stack } from '@chakra-ui/react'
import type { OrderView } from '@vitrina/shared/sales/order-views'
import { useState, type ReactElement } from 'react'
import { FileField } from '~/forms/file-field'
import { FormDialog } from '~/forms/form-dialog'
import { useProblem } from '~/forms/use-problem'
import { useSend } from '~/forms/use-send'
import { useMoment } from '~/lib/use-moment'
import { useT } from '~/lib/use-t'
import { DialogButton } from '~/ui/dialog-button'
import { TextAnchor } from '~/ui/text-link'
import { useOrderRequests } from './order-requests'

export function ReceiptLinks({ files }: Pick<OrderView, 'files'>): ReactElement[] {
  const t = useT()
  const moment = useMoment()
  return files
    .filter(({ kind }) => kind === 'receipt')
    .map(({ id, url, at }) => (
      // The server and the browser may spell a time differently.
      <TextAnchor key={id} href={url} target="_blank" fontSize="sm" py="1" suppressHydrationWarning>
        {t('order.receipt.open', {
          date: moment(at),
        })}
      </TextAnchor>
    ))
}

function ReceiptDialog({ onClose }: { onClose: () => void }): ReactElement {
  const t = useT()
  const request = useOrderRequests()
  const [file, setFile] = useState<File>()
  const [isMissing, setMissing] = useState(false)
  const { send, isBusy, failure, reset } = useSend(async (api) => {
    await request(api, 'receipts', file)
    onClose()
  })
  return (
    <FormDialog
      title={t('order.receipt.title')}
      action={t('order.receipt.submit')}
      failure={useProblem(failure)}
      onSubmit={() => (file ? void send() : setMissing(true))}
      {...{ isBusy, onClose }}
    >
      <p>{t('order.receipt.help')}</p>
      <FileField
        label={t('order.receipt.pick')}
        accept="image/*,application/pdf"
        file={file}
        error={isMissing && !file ? t('order.file.missing') : undefined}
        onChange={(picked) => {
          setFile(picked)
          reset()
        }}
      />
    </FormDialog>
  )
}

/** "Ya pagué", and the receipts that are waiting. */
export function Receipts({ order: { files, receiptAt, may } }: { order: OrderView }): ReactElement {
  const t = useT()
  return (
    <Stack gap="3">
      {receiptAt && <ReceiptLinks files={files.filter(({ at }) => at >= receiptAt)} />}
      {may.sendReceipt && (
        <DialogButton
          variant={receiptAt ? 'outline' : 'solid'}
          dialog={(onClose) => <ReceiptDialog onClose={onClose} />}
        >
          {t(receiptAt ? 'order.receipt.another' : 'order.receipt.send')}
        </DialogButton>
      )}
    </Stack>
  )
}
