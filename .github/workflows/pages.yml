name: Publish the app

on:
  workflow_dispatch:
    inputs:
      relay:
        description: The ntfy server through which phones share a table. Leave it empty for none.
        default: https://ntfy.sh

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: pip install .
      - run: clue web --export "$RUNNER_TEMP/site" --relay "$RELAY"
        env:
          RELAY: ${{ inputs.relay }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site
      - id: deploy
        uses: actions/deploy-pages@v5
