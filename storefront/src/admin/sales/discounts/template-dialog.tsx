import { chakra, Grid } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { Dialog } from '~/ui/dialog'
import { TEMPLATES, type Template } from './templates'

type TemplateDialogProps = { onChoose: (template: Template) => void; onClose: () => void }

export function TemplateDialog({ onChoose, onClose }: TemplateDialogProps): ReactElement {
  const t = useT()
  return (
    <Dialog title={t('discounts.new')} onClose={onClose}>
      <Grid gap="2">
        {(Object.keys(TEMPLATES) as Template[]).map((template) => (
          <Button
            key={template}
            variant="outline"
            flexDirection="column"
            alignItems="start"
            gap="0.5"
            h="auto"
            p="3.5"
            textAlign="start"
            whiteSpace="normal"
            onClick={() => onChoose(template)}
          >
            {t(`discounts.template.${template}`)}{' '}
            <chakra.span color="fg.muted" fontSize="sm" fontWeight="normal">
              {t(`discounts.template.${template}.hint`)}
            </chakra.span>
          </Button>
        ))}
      </Grid>
    </Dialog>
  )
}
