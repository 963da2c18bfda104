import type { StartingPage } from './starting-page'

export const faq: StartingPage = {
  slug: 'faq',
  es: {
    title: 'Preguntas frecuentes',
    summary: 'Lo que conviene saber antes y después de tu compra.',
    sections: [
      [
        '¿Necesito una cuenta para comprar?',
        'No. Basta con tu nombre y tus datos de contacto. Si [creas una cuenta](/account/create), podrás guardar tus direcciones y ver todos tus pedidos en un solo lugar.',
      ],
      [
        '¿Cómo puedo pagar?',
        'Al finalizar tu compra verás las formas de pago disponibles para tu pedido. Los precios ya incluyen IVA y no cobramos comisión por ninguna forma de pago.',
      ],
      [
        '¿Cuánto cuesta el envío y cuánto tarda?',
        'Las tarifas y los tiempos vigentes están en [Envíos y devoluciones](/pages/shipping-returns). Siempre verás el total antes de confirmar.',
      ],
      [
        '¿Cómo sé en qué va mi pedido?',
        'Cada pedido tiene su propia página, que se abre al terminar la compra. Guarda el enlace: ahí aparece el estado de la entrega y del pago.',
      ],
      [
        '¿Cómo elijo mi talla?',
        'Busca la guía de tallas en la página del producto. Si estás entre dos tallas, [escríbenos](/contact) y te ayudamos a decidir.',
      ],
      [
        '¿Puedo devolver algo?',
        'Sí. Tienes cinco días hábiles a partir de la entrega para avisarnos. Te explicamos cómo en [Envíos y devoluciones](/pages/shipping-returns).',
      ],
      [
        '¿El comprobante de mi pedido es una factura?',
        'No. Si necesitas factura (CFDI), [escríbenos](/contact) con tu número de pedido, RFC, nombre o razón social, código postal fiscal, régimen fiscal y uso del CFDI.',
      ],
      [
        '¿Quién escribe las reseñas?',
        'Quienes compraron el producto. Cuando tu pedido esté pagado o entregado, podrás opinar desde su página. Leemos cada reseña antes de publicarla.',
      ],
    ],
  },
  en: {
    title: 'FAQ',
    summary: 'What is good to know before and after you buy.',
    sections: [
      [
        'Do I need an account to buy?',
        'No. Your name and contact details are enough. If you [create an account](/account/create), you can save your addresses and see all your orders in one place.',
      ],
      [
        'How can I pay?',
        'Checkout shows the payment methods available for your order. Prices already include VAT (IVA), and no payment method carries a surcharge.',
      ],
      [
        'What does shipping cost, and how long does it take?',
        'Current rates and times are in [Shipping & Returns](/pages/shipping-returns). You always see the total before you confirm.',
      ],
      [
        'How do I follow my order?',
        'Each order has its own page, which opens when you finish checking out. Keep the link: it shows the state of the delivery and of the payment.',
      ],
      [
        'How do I choose my size?',
        'Look for the size guide on the product’s page. If you are between two sizes, [write to us](/contact) and we will help you decide.',
      ],
      [
        'Can I return something?',
        'Yes. You have five business days from delivery to tell us. [Shipping & Returns](/pages/shipping-returns) explains how.',
      ],
      [
        'Is my order’s receipt a tax invoice?',
        'No. If you need a Mexican tax invoice (CFDI), [write to us](/contact) with your order number, RFC, legal name, fiscal postal code, tax regime and CFDI use.',
      ],
      [
        'Who writes the reviews?',
        'People who bought the product. Once your order is paid or delivered, you can review it from its page. We read each review before publishing it.',
      ],
    ],
  },
}
