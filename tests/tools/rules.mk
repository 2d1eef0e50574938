$(BUILD)/tests/tools/test_tools: | $(TOOLS)
