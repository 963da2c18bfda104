import { chakra, Grid } from '@chakra-ui/react'
import { SHEET_FORMATS } from '@vitrina/shared/spreadsheets/sheet-formats'
import { useState, type ReactElement } from 'react'
import { withQuery } from '~/lib/api'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { Button, ButtonAnchor } from '~/ui/button'
import { Dialog } from '~/ui/dialog'

export function ExportButton(): ReactElement {
  const t = useT()
  const locale = useLocale()
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <Button variant="link" onClick={() => setOpen(true)}>
        {t('productExport.open')}
      </Button>
      {isOpen && (
        <Dialog title={t('productExport.title')} onClose={() => setOpen(false)}>
          <chakra.p color="fg.muted">{t('productExport.hint')}</chakra.p>
          <Grid templateColumns={{ md: '1fr 1fr' }} gap="3" mt="5">
            {SHEET_FORMATS.map((format) => (
              <ButtonAnchor
                key={format}
                href={withQuery('/api/staff/product-export', { format, locale })}
                download
                variant={format === 'xlsx' ? 'solid' : 'outline'}
              >
                {t(`productExport.${format}`)}
              </ButtonAnchor>
            ))}
          </Grid>
        </Dialog>
      )}
    </>
  )
}
