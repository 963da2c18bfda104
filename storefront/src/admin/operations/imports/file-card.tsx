import { Box, chakra, Flex } from '@chakra-ui/react'
import type { ImportPreview } from '@vitrina/shared/operations/import-views'
import type { ReactElement } from 'react'
import { DropZone } from '~/admin/ui/drop-zone'
import { Muted } from '~/admin/ui/panel'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Spinner } from '~/ui/spinner'
import { SHEET_ENDINGS, useFileChoice, type ChosenFile } from './chosen-file'

type FileCardProps = {
  name: string
  preview: ImportPreview | undefined
  isReading: boolean
  onFile: (file: ChosenFile) => void
}

export function FileCard({ name, preview, isReading, onFile }: FileCardProps): ReactElement {
  const t = useT()
  const { choose, refusal } = useFileChoice(onFile)
  const detected =
    preview?.layout &&
    `${t(`import.layout.${preview.layout}`)} · ${t(`importScreen.language.${preview.locale}`)}`
  return (
    <>
      <Flex align="center" gap="3">
        <Box flex="1" minW="0">
          <chakra.p fontWeight="medium" truncate>
            {name}
          </chakra.p>
          <Muted role="status" fontSize="sm">
            {isReading && <Spinner me="2" verticalAlign="middle" />}
            {isReading ? t('importScreen.reading') : detected}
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
      {refusal && <Alert tone="danger">{refusal}</Alert>}
    </>
  )
}
