"""The backends, and the build settings that choose among them."""

GPU_BACKENDS = ["cuda", "hip", "hip_nvidia"]
BACKENDS = ["openmp", "check"] + GPU_BACKENDS

SettingInfo = provider("The value of a build setting.", fields = ["value"])

def _string_flag_impl(ctx):
    value = ctx.build_setting_value
    if ctx.attr.values and value not in ctx.attr.values:
        fail("%s is '%s', but must be one of: %s" % (ctx.label, value, ", ".join(ctx.attr.values)))
    return [SettingInfo(value = value)]

string_flag = rule(
    _string_flag_impl,
    build_setting = config.string(flag = True),
    attrs = {"values": attr.string_list(doc = "The allowed values; any if empty.")},
)
