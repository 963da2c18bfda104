import { isLocale } from '@vitrina/shared/i18n/locales'
import { startTransition, StrictMode } from 'react'
import { hydrateRoot } from 'react-dom/client'
import { HydratedRouter } from 'react-router-dom'
import { fetchShopMessages, MESSAGE_FILES } from './lib/shop-messages'

const { lang } = document.documentElement
if (MESSAGE_FILES && isLocale(lang)) await fetchShopMessages(lang, MESSAGE_FILES[lang])

startTransition(() => {
  hydrateRoot(
    document,
    <StrictMode>
      <HydratedRouter />
    </StrictMode>,
  )
})
