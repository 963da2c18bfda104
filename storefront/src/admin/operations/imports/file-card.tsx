import { Box, chakra, Flex } from '@chakra-ui/react'
import type { FileChoices } from '@vitrina/shared/operations/file-preview'
import { encodingNamed, ENCODINGS } from '@vitrina/shared/platform/encodings'
import { useState, type ReactElement } from 'react'
import { DropZone } from '~/ui/drop-zone'
import { Muted } from '~/admin/ui/panel'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { SelectField } from '~/ui/select'
import { Spinner } from '~/ui/spinner'
import { SHEET_ENDINGS, useFileChoice } from './chosen-file'
import type { FileReview } from './use-review'

type CardReview = Omit<FileReview, 'choose'> & {
  choose: (change: Pick<FileChoices, 'encoding'>) => void
}

/** Out of the way, unless the text looks wrong or the owner asks. */
function EncodingChoice({ preview, choices, choose }: CardReview): ReactElement | null {
  const t = useT()
  const [wasAsked, setAsked] = useState(false)
  const encoding = choices.encoding ?? preview?.encoding
  // Text that begins as a picture does, with "BM" say, is not recognised until the owner says so.
  const isInDoubt = preview?.problems.some(
    ({ code }) => code === 'garbledText' || code === 'notText',
  )
  if (!encoding && !isInDoubt) return null

  if (!wasAsked && !isInDoubt && !choices.encoding) {
    return (
      <Button variant="link" size="sm" justifySelf="start" mt="-4" onClick={() => setAsked(true)}>
        {t('importScreen.encoding.ask')}
      </Button>
    )
  }
  return (
    <SelectField
      label={t('importScreen.encoding')}
      hint={t('importScreen.encodingHint')}
      value={encoding ?? ''}
      autoFocus={wasAsked}
      onChange={({ target }) => choose({ encoding: encodingNamed(target.value) })}
    >
      {!encoding && <option value="">{t('importScreen.encoding.unknown')}</option>}
      {ENCODINGS.map((option) => (
        <option key={option} value={option}>
          {t(`importScreen.encoding.${option}`)}
        </option>
      ))}
    </SelectField>
  )
}

export function FileCard({
  detected,
  ...review
}: CardReview & { detected?: string }): ReactElement {
  const t = useT()
  const { file, preview, isReading } = review
  const { choose, refusal } = useFileChoice(review.onFile)
  const facts = [
    preview?.layout && t(`import.layout.${preview.layout}`),
    preview?.layout && detected,
    preview?.encoding && t(`importScreen.encoding.${preview.encoding}`),
  ]
  return (
    <>
      <Flex align="center" gap="3">
        <Box flex="1" minW="0">
          <chakra.p fontWeight="medium" truncate>
            {file.name}
          </chakra.p>
          <Muted role="status" fontSize="sm">
            {isReading && <Spinner me="2" verticalAlign="middle" />}
            {isReading ? t('importScreen.reading') : facts.filter(Boolean).join(' · ')}
          </Muted>
        </Box>
        <DropZone
          label={t('importScreen.change')}
          accept={SHEET_ENDINGS}
          minH="touch"
          px="3"
          py="0"
          onPick={choose}
        />
      </Flex>
      <EncodingChoice {...review} />
      {refusal && <Alert tone="danger">{refusal}</Alert>}
    </>
  )
}
