SwaggerUIBundle({
  url: "/api/v1/schema/",
  dom_id: "#docs",
  deepLinking: true,
  displayOperationId: true,
  defaultModelsExpandDepth: -1,
  // By default the page asks swagger.io for a badge.
  validatorUrl: null,
});
